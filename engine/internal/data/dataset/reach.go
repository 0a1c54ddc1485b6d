package dataset

// Reach bounds the numbers that a column from low to high can speak for: a quarter of its range beyond each end, but not across zero.
func Reach(low, high float64) (least, most float64) {
	least, most = low-(high/4-low/4), high+(high/4-low/4)
	if low >= 0 {
		least = max(least, 0)
	} else if high <= 0 {
		most = min(most, 0)
	}
	return least, most
}
