package posterior

import (
	"math/bits"
	"math/rand/v2"

	"credence/engine/internal/base/lists"
)

// maxBlock is the most nodes that orderSums takes.
const maxBlock = 16

// subset holds some of a few nodes, one bit each.
type subset uint32

func (s subset) lowest() int { return bits.TrailingZeros32(uint32(s)) }

// members writes them to buffer[:0], in order.
func (s subset) members(buffer []int) []int {
	for buffer = buffer[:0]; s != 0; s &= s - 1 {
		buffer = append(buffer, s.lowest())
	}
	return buffer
}

// option is one way to choose a node's parents: the nodes that must come before it, and its log weight.
type option struct {
	needs  subset
	weight fixedLog
}

// orderSums sums the weights of all orders of a few nodes, and of all options that fit each
// order, by dynamic programming over subsets (Koivisto and Sood, 2004). Its sums are logarithms.
type orderSums struct {
	nodes   int
	options [maxBlock][]option
	// within[i][slot(s, i)] sums node i's options that need no more than s.
	within [maxBlock][]fixedLog
	// first[s] sums over the orders of s, if it comes before all other nodes.
	first  []fixedLog
	counts []float64
	drawn  [maxBlock]int
}

// slot numbers the subsets that lack node i.
func slot(s subset, i int) subset { return s>>(i+1)<<i | s&(1<<i-1) }

func (o *orderSums) reset(nodes int) { o.nodes = nodes }

// optionsOf returns room for node i's options, for the caller to fill. The likely ones should come first.
func (o *orderSums) optionsOf(i, count int) []option {
	o.options[i] = lists.Resized(o.options[i], count)
	return o.options[i]
}

func (o *orderSums) solve() {
	for i := range o.nodes {
		o.sumOptions(i)
	}
	o.first = lists.Resized(o.first, 1<<o.nodes)
	o.first[0] = 0
	for s := subset(1); int(s) < len(o.first); s++ {
		sum := never
		for rest := s; rest != 0; rest &= rest - 1 {
			sum = sum.plus(o.endingWith(s, rest.lowest()))
		}
		o.first[s] = sum
	}
}

// endingWith is the part of first[s] in which the given node comes last.
func (o *orderSums) endingWith(s subset, last int) fixedLog {
	return o.first[s&^(1<<last)] + o.within[last][slot(s, last)]
}

// sumOptions fills within[i] by the fast zeta transform.
func (o *orderSums) sumOptions(i int) {
	sums := lists.Resized(o.within[i], 1<<(o.nodes-1))
	for s := range sums {
		sums[s] = never
	}
	for _, option := range o.options[i] {
		if option.needs>>i&1 == 0 {
			at := &sums[slot(option.needs, i)]
			*at = at.plus(option.weight)
		}
	}
	for half := 1; half < len(sums); half *= 2 {
		for start := 0; start < len(sums); start += 2 * half {
			without, with := sums[start:start+half], sums[start+half:start+2*half]
			for j, sum := range without {
				with[j] = with[j].plus(sum)
			}
		}
	}
	o.within[i] = sums
}

// draw draws an order from its end, and returns the place of the option that each node draws within it.
func (o *orderSums) draw(random *rand.Rand) []int {
	for s := subset(len(o.first) - 1); s != 0; {
		last, left := 0, random.Float64()
		for rest := s; rest != 0 && left >= 0; rest &= rest - 1 {
			i := rest.lowest()
			if odds := o.endingWith(s, i) - o.first[s]; odds > negligible*fixedUnit {
				last, left = i, left-odds.share()
			}
		}
		s &^= 1 << last
		o.drawn[last] = o.drawOption(last, s, random.Float64())
	}
	return o.drawn[:o.nodes]
}

func (o *orderSums) drawOption(i int, before subset, left float64) (drawn int) {
	total := o.within[i][slot(before, i)]
	for place, option := range o.options[i] {
		if odds := option.weight - total; option.needs&^before == 0 && odds > negligible*fixedUnit {
			if drawn, left = place, left-odds.share(); left < 0 {
				break
			}
		}
	}
	return drawn
}

// countOrders counts the orders in which each node follows those that it needs.
func (o *orderSums) countOrders(needs []subset) float64 {
	o.counts = lists.Resized(o.counts, 1<<len(needs))
	clear(o.counts)
	o.counts[0] = 1
	all := subset(len(o.counts) - 1)
	for s := range all {
		count := o.counts[s]
		for rest := all &^ s; rest != 0 && count > 0; rest &= rest - 1 {
			if i := rest.lowest(); needs[i]&^s == 0 {
				o.counts[s|1<<i] += count
			}
		}
	}
	return o.counts[all]
}
