package effect

import (
	"context"

	"credence/engine/internal/adjust"
	"credence/engine/internal/lists"
)

// answer is a summary with what it was made from.
type answer struct {
	Summary
	sample []drawn
	// typical is zero if every graph's reading is.
	typical reading
	split   *Split
}

// mostUnidentified is the share of graphs with no valid set from which an effect gets no number.
const mostUnidentified = 0.1

func (s *sampler) answer(ctx context.Context, readings []reading, curve []cell, report func(done float64)) (a answer, err error) {
	a.Summary = Summary{Question: s.question(), IsMean: s.outcome.isMean()}
	unidentified := where(readings, func(r reading) bool { return !r.identified })
	lost := float64(len(unidentified)) / float64(len(readings))
	if lost >= mostUnidentified {
		a.typical = typical(unidentified)
		a.Text = s.unidentifiedText(a.typical, lost)
		return a, nil
	}
	if a.sample, err = s.sample(ctx, readings, append([]cell{s.to}, curve...), report); err != nil {
		return a, err
	}
	a.Interval = new(intervalAt(a.sample, 0, s.level))
	if open := where(readings, func(r reading) bool { return r.identified && !r.isZero() }); len(open) == 0 {
		a.Text = s.zeroText()
	} else {
		a.typical = typical(open)
		a.AdjustFor, a.Text = a.typical.best, s.sentence(*a.Interval, a.typical.best)
		a.Cautions = s.overlapCautions(a.AdjustFor)
	}
	if sides := decidingSides(a.sample, s.pair, s.level); sides != nil {
		a.split, a.Text = &Split{s.splitText(sides), sides}, s.overBoth(a.Text, sides[0].Arc)
		a.Cautions = append(a.Cautions, Caution{"direction", a.split.Text})
	} else {
		a.Cautions = append(a.Cautions, s.orderCautions(shareOf(readings, reading.isZero))...)
	}
	a.Cautions = append(a.Cautions, s.runCautions(lost, len(a.sample)+len(unidentified) < len(readings))...)
	return a, nil
}

func (s *sampler) adjustment(readings []reading, typical reading) (a Adjustment) {
	const mostSets = 5
	if typical.isZero() {
		return a
	}
	p := typical.problem
	a.Minimal = p.Minimal(mostSets)
	a.Avoid = lists.Map(p.Avoid(), func(v adjust.Avoided) Avoided { return Avoided{v, s.avoidText(v)} })
	a.Causal, a.Confounding, a.Confounded = p.Paths()
	if typical.identified {
		open := where(readings, func(r reading) bool { return !r.isZero() })
		a.ValidShare = shareOf(open, func(r reading) bool { return r.problem.Valid(typical.best) })
	}
	return a
}
