package api

// Sheets are those of a workbook that a user may choose.
type Sheets struct {
	Sheets []SheetSummary `json:"sheets"`
}

// SheetSummary helps to choose a sheet.
type SheetSummary struct {
	Name string `json:"name"`
	Rows int    `json:"rows,omitempty"` // that hold something; counted only where there is a choice
}

// Sheet is a sheet's cells as text, under a line with the kinds of its columns.
type Sheet struct {
	CSV   string   `json:"csv"`
	Notes []string `json:"notes"` // what was chosen or left out
}
