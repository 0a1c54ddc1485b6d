package matrix

import (
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"credence/engine/internal/testkit"
)

func TestCholeskySolvesAsGonumDoes(t *testing.T) {
	for size := 1; size < 12; size++ {
		random := testkit.Seeded(size)
		terms := mat.NewDense(size, 2*size, nil)
		terms.Apply(func(int, int, float64) float64 { return random.NormFloat64() }, terms)
		var cross mat.SymDense
		var theirs mat.Cholesky
		var ours Cholesky
		cross.SymOuterK(1, terms)
		theirs.Factorize(&cross)
		ours.Reset(size)
		for i := range size {
			copy(ours.Row(i), mat.Row(nil, i, &cross))
		}
		if !ours.Factorise() {
			t.Errorf("size %d: independent terms were taken for dependent ones", size)
		}
		var want mat.VecDense
		testkit.OK(t, theirs.SolveVecTo(&want, terms.ColView(0)))
		got := mat.Col(nil, 0, terms)
		ours.Forward(got)
		ours.Backward(got)
		if !floats.EqualApprox(got, want.RawVector().Data, 1e-9) || !testkit.Near(2*ours.HalfLogDeterminant(), theirs.LogDet(), 1e-9) {
			t.Errorf("size %d: got %v, want %v", size, got, want.RawVector().Data)
		}
	}
}

func TestATermThatDoublesAnotherIsDependent(t *testing.T) {
	var c Cholesky
	c.Reset(2)
	copy(c.Row(0), []float64{3})
	copy(c.Row(1), []float64{6, 12})
	if c.Factorise() {
		t.Error("the terms were taken for independent ones")
	}
}
