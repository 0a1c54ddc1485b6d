package quick_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"credence/engine/internal/base/quick"
)

func TestTheyAgreeWithPackageMath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100_000 {
		if x := quick.Reach * random.Float64(); math.Abs(quick.Exp(x)/math.Exp(x)-1) > 2e-15 {
			t.Fatalf("Exp(%g) = %g", x, quick.Exp(x))
		}
		if log := 600 * math.Pow(2*random.Float64()-1, 5); math.Abs(quick.Log(math.Exp(log))-log) > 1e-15*(1+math.Abs(log)) {
			t.Fatalf("Log(Exp(%g)) = %g", log, quick.Log(math.Exp(log)))
		}
	}
	if quick.Exp(0) != 1 || quick.Exp(math.Inf(-1)) != 0 || quick.Log(1) != 0 {
		t.Error("an end is wrong")
	}
}
