package score

import (
	"math"
	"sync"
)

// logGamma is ln Γ in pieces, each a polynomial, to about 15 digits. It is several
// times faster than math.Lgamma in WebAssembly, and spans 2⁻³⁶ to 2²⁸, which holds
// every pseudocount and count within the limits of a dataset.
type logGamma [pieces]polynomial

// A piece is named by the top of a float64: its exponent, and five bits more.
const (
	pieceShift = 52 - 5
	firstPiece = (1023 - 36) << 5
	pieces     = (36 + 28) << 5
)

var sharedLogGamma = sync.OnceValue(func() *logGamma {
	l := new(logGamma)
	for top := uint64(firstPiece); top < firstPiece+pieces; top++ {
		from, to := math.Float64frombits(top<<pieceShift), math.Float64frombits((top+1)<<pieceShift)
		*l.near(from) = interpolate(lgamma, from, to)
	}
	return l
})

// near returns the piece that holds x. It is apart from at so that both are inlined.
func (l *logGamma) near(x float64) *polynomial { return &l[math.Float64bits(x)>>pieceShift%pieces] }

// polynomial is Σ c[k] (x − origin)ᵏ.
type polynomial struct {
	origin float64
	c      [7]float64
}

func (p *polynomial) at(x float64) float64 {
	x -= p.origin
	return p.c[0] + x*(p.c[1]+x*(p.c[2]+x*(p.c[3]+x*(p.c[4]+x*(p.c[5]+x*p.c[6])))))
}

// interpolate matches f at evenly spaced points: it takes divided differences, and
// multiplies their Newton form out (Björck and Pereyra, 1970).
func interpolate(f func(float64) float64, from, to float64) polynomial {
	p := polynomial{origin: from}
	const degree = len(p.c) - 1
	var offsets [degree + 1]float64
	for i := range offsets {
		x := from + (to-from)*float64(i)/float64(degree)
		offsets[i], p.c[i] = x-from, f(x)
	}
	for k := 1; k <= degree; k++ {
		for i := degree; i >= k; i-- {
			p.c[i] = (p.c[i] - p.c[i-1]) / (offsets[i] - offsets[i-k])
		}
	}
	for k := degree - 1; k >= 0; k-- {
		for i := k; i < degree; i++ {
			p.c[i] -= offsets[k] * p.c[i+1]
		}
	}
	return p
}
