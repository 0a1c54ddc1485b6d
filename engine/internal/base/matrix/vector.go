package matrix

// Dot multiplies x by as much of y as it is long.
func Dot(x, y []float64) float64 {
	y = y[:len(x)]
	var a, b, c, d float64 // four sums, so that no addition waits for the one before
	for len(x) >= 4 && len(y) >= 4 {
		a, b, c, d = a+x[0]*y[0], b+x[1]*y[1], c+x[2]*y[2], d+x[3]*y[3]
		x, y = x[4:], y[4:]
	}
	for i, value := range x {
		a += value * y[i]
	}
	return a + b + c + d
}

// AddScaled adds a multiple of y to x.
func AddScaled(x []float64, multiple float64, y []float64) {
	y = y[:len(x)]
	for len(x) >= 4 && len(y) >= 4 {
		x[0], x[1], x[2], x[3] = x[0]+multiple*y[0], x[1]+multiple*y[1], x[2]+multiple*y[2], x[3]+multiple*y[3]
		x, y = x[4:], y[4:]
	}
	for i := range x {
		x[i] += multiple * y[i]
	}
}
