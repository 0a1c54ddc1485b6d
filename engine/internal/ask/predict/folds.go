package predict

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/data/dataset"
)

// split holds out one fold's cases. Under one seed, each case is in exactly one fold.
func split(data *dataset.Dataset, index int, seed uint64) (training, heldOut *dataset.Dataset) {
	random := rand.New(rand.NewPCG(seed, foldCount))
	if data.Cases == nil {
		rows := random.Perm(data.Rows)
		from, to := index*data.Rows/foldCount, (index+1)*data.Rows/foldCount
		return data.Pick(slices.Concat(rows[:from], rows[to:])), data.Pick(rows[from:to])
	}
	// A row's cases fall into folds by chance. Even shares would make every fold a small copy of the others.
	kept, held := slices.Clone(data.Cases), make([]int32, data.Rows)
	for row, left := range data.Cases {
		for fold := range foldCount {
			share := left
			if left > 0 && fold < foldCount-1 {
				share = int32(distuv.Binomial{N: float64(left), P: 1 / float64(foldCount-fold), Src: random}.Rand())
			}
			if left -= share; fold == index {
				kept[row], held[row] = kept[row]-share, share
			}
		}
	}
	return data.Recounted(kept), data.Recounted(held)
}
