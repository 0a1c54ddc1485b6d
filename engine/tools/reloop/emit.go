package main

import "slices"

type emitter struct {
	*function
	layout
	targeted map[*basicBlock]bool // by a forward branch
	open     []*basicBlock        // where a branch to each open construct leads, the innermost first
	code     []instruction
}

func (f *function) emit(l layout) []instruction {
	e := &emitter{function: f, layout: l, targeted: map[*basicBlock]bool{}, code: slices.Clone(f.prologue)}
	for i, b := range l.order {
		for _, br := range b.branches {
			if br.to != nil && l.place[br.to] > i {
				e.targeted[l.landing(b, br.to)] = true
			}
		}
		if b.next != nil && l.place[b.next] > i+1 {
			e.targeted[l.landing(b, b.next)] = true
		}
	}
	e.sequence(e.spans(0, len(l.order)), true)
	e.write(encode(opUnreachable))
	return append(e.code, f.epilogue...)
}

// span is one basic block, or a whole loop.
type span struct {
	blocks []*basicBlock
	loops  bool
}

func (e *emitter) spans(from, to int) (spans []span) {
	for i := from; i < to; {
		end, loops := e.loopEnd[e.order[i]]
		end = max(end, i+1)
		spans, i = append(spans, span{e.order[i:end], loops}), end
	}
	return spans
}

// sequence writes spans in order, inside a block for each one that is branched to.
func (e *emitter) sequence(spans []span, dispatches bool) {
	needsLabel := func(s span) bool {
		return s.blocks[0].entrance || e.targeted[s.blocks[0]] || e.hasEntrances(s.blocks[0])
	}
	for _, s := range slices.Backward(spans[1:]) {
		if needsLabel(s) {
			e.begin(opBlock, s.blocks[0])
		}
	}
	if dispatches {
		e.dispatch(spans)
	}
	for i, s := range spans {
		head := s.blocks[0]
		if i > 0 && needsLabel(s) {
			e.end()
		}
		if !s.loops {
			e.basicBlock(head)
			continue
		}
		e.begin(opLoop, head)
		body := append([]span{{blocks: s.blocks[:1]}}, e.spans(e.place[head]+1, e.loopEnd[head])...)
		e.sequence(body, e.hasEntrances(head))
		e.end()
	}
}

// dispatch goes to the span that holds the program counter, or on to the first if that is 0.
// It traps on a counter that leads to no entrance.
func (e *emitter) dispatch(spans []span) {
	const trap = 0 // the depth of the innermost block, and so of every basic block left out of depths
	e.write(getCounter)
	e.begin(opIf, spans[0].blocks[0])
	e.begin(opBlock, nil)
	depths := map[*basicBlock]int{}
	for _, s := range spans {
		for _, b := range s.blocks {
			if b.entrance {
				depths[b] = e.depthOf(s.blocks[0])
			}
		}
	}
	var table []int
	first := slices.IndexFunc(e.byCounter, func(b *basicBlock) bool { return depths[b] != trap })
	for _, b := range e.byCounter[first:] {
		table = append(table, depths[b])
	}
	for table[len(table)-1] == trap {
		table = table[:len(table)-1]
	}
	e.write(getCounter, i32Const(first), encode(opI32Sub), encode(opBrTable, slices.Concat([]int{len(table)}, table, []int{trap})...))
	e.end()
	e.write(encode(opUnreachable))
	e.end()
}

func (e *emitter) basicBlock(b *basicBlock) {
	for _, br := range b.branches {
		e.write(br.lead...)
		if br.to == nil {
			e.write(encode(br.op, br.depth+len(e.open)))
		} else {
			e.write(encode(br.op, br.depth+e.prepareJump(b, br.to)))
		}
	}
	e.write(b.tail...)
	if b.next == nil {
		return
	}
	depth := e.prepareJump(b, b.next) // even to fall into a loop, the counter must be set
	if e.place[b.next] != e.place[b]+1 {
		e.write(encode(opBr, depth))
	}
}

// prepareJump sets the program counter for a jump, if a loop's dispatch will read it, and returns the depth to branch to.
func (e *emitter) prepareJump(from, to *basicBlock) int {
	landing := e.landing(from, to)
	if landing != to {
		e.write(i32Const(slices.Index(e.byCounter, to)), setCounter)
	} else if e.hasEntrances(to) {
		e.write(i32Const(0), setCounter)
	}
	return e.depthOf(landing)
}

// depthOf finds the innermost construct that leads to a basic block.
func (e *emitter) depthOf(b *basicBlock) int { return slices.Index(e.open, b) }

func (e *emitter) begin(op byte, leadsTo *basicBlock) {
	e.open = slices.Insert(e.open, 0, leadsTo)
	e.write(encode(op, noResult))
}

func (e *emitter) end() {
	e.open = slices.Delete(e.open, 0, 1)
	e.write(encode(opEnd))
}

func (e *emitter) write(code ...instruction) { e.code = append(e.code, code...) }
