package predict

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// fewestGroups leaves each fold two to learn from.
const fewestGroups = 3

// goesForward reports whether the folds of an arranged table are stretches of time. Many short series, and a target that belongs to the group, go by group.
func goesForward(arranged *dataset.Dataset, target int) bool {
	if arranged.Time == nil || arranged.Groups == nil {
		return arranged.Time != nil
	}
	return len(stepsOf(arranged)) >= 2*foldCount && !arranged.BelongsToGroup(target)
}

func stepsOf(data *dataset.Dataset) []int32 {
	return slices.Compact(slices.Sorted(slices.Values(data.Time.Step)))
}

// divide returns one fold's rows to learn from, as they were read, and those to predict, as they were arranged.
func divide(data, arranged *dataset.Dataset, target, index int, seed uint64) (training, heldOut *dataset.Dataset, err error) {
	switch {
	case goesForward(arranged, target): // each fold predicts a sixth of the later half, from all before it
		steps := stepsOf(arranged)
		if len(steps) < 2*foldCount {
			return nil, nil, fault.New("Cross-validation needs at least %d steps of “%s”.", 2*foldCount, data.Time.Name)
		}
		own := steps[(foldCount+index)*len(steps)/(2*foldCount) : (foldCount+index+1)*len(steps)/(2*foldCount)]
		return where(data, data.Time.Step, func(step int32) bool { return step < own[0] }),
			where(arranged, arranged.Time.Step, func(step int32) bool { return own[0] <= step && step <= own[len(own)-1] }), nil
	case data.Groups != nil:
		if data.Groups.Count < fewestGroups {
			return nil, nil, fault.New("Cross-validation holds out whole groups, so it needs at least %d of “%s”.", fewestGroups, data.Groups.Name)
		}
		places := rand.New(rand.NewPCG(seed, foldCount)).Perm(data.Groups.Count)
		isHeld := func(group int32) bool { return places[group]%foldCount == index }
		return where(data, data.Groups.Of, func(group int32) bool { return !isHeld(group) }), where(arranged, arranged.Groups.Of, isHeld), nil
	}
	training, heldOut = split(arranged, index, seed)
	return training, heldOut, nil
}

func where(data *dataset.Dataset, keys []int32, isKept func(int32) bool) *dataset.Dataset {
	var rows []int
	for row, key := range keys {
		if isKept(key) {
			rows = append(rows, row)
		}
	}
	return data.Pick(rows)
}

// onCalendarOf rescales the drift of some rows, which runs from −1 to 1 over the whole table, to run so over the training rows.
func onCalendarOf(training, whole, heldOut *dataset.Dataset) *dataset.Dataset {
	if whole.Time == nil {
		return heldOut
	}
	stretch := float64(slices.Max(whole.Time.Step)) / float64(slices.Max(training.Time.Step))
	columns, drift := slices.Clone(heldOut.Columns), whole.Calendar()[0]
	columns[drift] = columns[drift].Clone()
	columns[drift].Values = lists.Map(columns[drift].Values, func(x float64) float64 { return (x+1)*stretch - 1 })
	return heldOut.With(columns)
}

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
