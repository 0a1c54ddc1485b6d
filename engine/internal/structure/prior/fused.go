package prior

import (
	"math"

	"credence/engine/internal/structure/belief"
)

// The paper's φ, and our choice of c.
const (
	DefaultDecay  = 500
	DefaultWeight = 10
)

// Penalty is ε(p): the cost of a state to which a belief gives probability p.
// It falls from 1 at p = 0 to 0 at p = 1.
type Penalty func(p float64) float64

// Fused is the paper's belief term, K(s) · Σ ε(p).
func Fused(k *belief.Knowledge, factor float64, penalty Penalty) *Weights {
	return sumOver(k, func(p float64) float64 { return factor * penalty(p) })
}

// Fading is K(s) = −c·exp(−s/φ); φ = +∞ gives no decay. It never underflows to
// 0, so that beliefs still break ties however many rows there are.
func Fading(rows int, weight, decay float64) float64 {
	return -weight * max(math.Exp(-float64(rows)/decay), 1e-200)
}

// Linear is ε(p) = 1 − p.
func Linear(p float64) float64 { return 1 - p }

// Entropy is the penalty whose slope is proportional to what the expert claims
// to know, ln 3 − H(p), so it is flat at p = 1/3.
func Entropy(p float64) float64 { return 1 - information(p)/information(1) }

// information is the integral from 0 to p of ln 3 + x ln x + (1 − x) ln((1 − x)/2).
func information(p float64) float64 {
	q := 1 - p
	return p*math.Log(3) + integralXLogX(p) + integralXLogX(1) - integralXLogX(q) - math.Ln2*(1-q*q)/2
}

func integralXLogX(x float64) float64 {
	if x == 0 {
		return 0
	}
	return x * x * (math.Log(x)/2 - 0.25)
}
