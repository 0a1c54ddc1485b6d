package api

// ExampleRequest names a built-in example, such as "asia".
type ExampleRequest struct {
	Name string `json:"name"`
}

// Example is a table with some beliefs about it.
type Example struct {
	Title     string    `json:"title"`
	Credit    string    `json:"credit"`
	CSV       string    `json:"csv"`
	Truth     []Arc     `json:"truth"`
	Knowledge Knowledge `json:"knowledge"`
}
