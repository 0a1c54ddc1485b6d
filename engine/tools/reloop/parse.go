package main

import (
	"bytes"
	"slices"
)

// function is the control flow of code that Go has laid out like this:
//
//	block                        the prologue; leaving this block suspends the goroutine
//	  loop                       only if there are jumps
//	    block … block
//	      local.get 0  br_table  local 0 is the program counter
//	    end  basic block 0
//	    …
//	    end  basic block n
//	  end
//	…                            the epilogue
type function struct {
	prologue, epilogue []instruction
	blocks             []*basicBlock
	byCounter          []*basicBlock
}

type basicBlock struct {
	index    int
	branches []branch
	tail     []instruction // the code after the last branch
	next     *basicBlock   // where the tail goes on to, unless it returns or traps
	// entrance says that a dispatch on the program counter must be able to reach this block.
	entrance bool
}

// branch is a jump or a suspension.
type branch struct {
	lead  []instruction // the code before it
	op    byte          // opBr or opBrIf
	to    *basicBlock   // nil to suspend
	depth int           // of the constructs that are open within the basic block
}

const unknownJump = "unknown form of jump"

var getCounter, setCounter = encode(opLocalGet, 0), encode(opLocalSet, 0)

// parse returns nil for code that has no such table. It panics on a jump of an unknown form.
func parse(code []instruction) *function {
	at := slices.IndexFunc(code, func(in instruction) bool { return in.op() == opBrTable })
	if at < 0 || !bytes.Equal(code[at-1], getCounter) {
		return nil
	}
	labels := code[at].immediates()[1:]
	f := &function{}
	for i := range labels[len(labels)-1] + 1 {
		f.blocks = append(f.blocks, &basicBlock{index: i, entrance: i == 0})
	}
	for _, label := range labels {
		f.byCounter = append(f.byCounter, f.blocks[label])
	}
	f.prologue = code[:at-1-len(f.blocks)]
	loops := 0
	if n := len(f.prologue); n > 0 && f.prologue[n-1].op() == opLoop {
		f.prologue, loops = f.prologue[:n-1], 1
	}
	code = code[at+1:]
	for _, b := range f.blocks {
		code = f.read(b, code[1:], loops)
	}
	f.epilogue = code[loops:]
	return f
}

// read fills in a basic block from the code up to its end, and returns the rest.
func (f *function) read(b *basicBlock, code []instruction, loops int) (rest []instruction) {
	later := f.blocks[b.index+1:]
	// The depths of Go's loop and of the prologue's block, as seen from the top of this basic block.
	toTable, toSuspend := len(later), len(later)+loops
	depth, start, i := 0, 0, 0
	add := func(from, to int, br branch) {
		br.lead, start = code[start:from], to
		b.branches = append(b.branches, br)
	}
	for ; depth > 0 || code[i].op() != opEnd; i++ {
		switch op := code[i].op(); {
		case op == opBlock || op == opLoop || op == opIf:
			depth++
		case op == opEnd:
			depth--
		case op == opBrIf && code[i].immediates()[0] == depth+toSuspend:
			add(i, i+1, branch{op: opBrIf, depth: depth})
			if depth == 0 {
				later[0].entrance = true // a goroutine resumes after a call
				// After a recovered panic, it resumes at a block that calls deferreturn. That block reads
				// no register, so every call that reads none becomes an entrance; a spare one is harmless.
				b.entrance = b.entrance || !slices.ContainsFunc(code[:i], readsRegister)
			}
		case op == opBr && code[i].immediates()[0] == depth+toTable:
			first := i - 2 // of the jump's i32.const, local.set 0 and br
			if code[first].op() != opI32Const || !bytes.Equal(code[first+1], setCounter) {
				panic(unknownJump)
			}
			to := f.byCounter[code[first].immediates()[0]]
			if depth > 0 && code[first-1].op() == opIf && code[i+1].op() == opEnd { // all of it becomes a br_if
				add(first-1, i+2, branch{op: opBrIf, to: to, depth: depth - 1})
			} else {
				add(first, i+1, branch{op: opBr, to: to, depth: depth})
			}
		case leaves(code[i], depth):
			panic(unknownJump)
		}
	}
	b.tail = code[start:i]
	if len(later) == 0 {
		b.tail = append(slices.Clip(b.tail), encode(opUnreachable))
	} else if i == 0 || !slices.Contains([]byte{opBr, opReturn, opUnreachable}, code[i-1].op()) {
		b.next = later[0]
	}
	return code[i:]
}

// leaves reports whether an instruction may branch out of a basic block that has depth constructs open.
func leaves(in instruction, depth int) bool {
	switch in.op() {
	case opBr, opBrIf:
		return in.immediates()[0] >= depth
	case opBrTable:
		return slices.Max(in.immediates()[1:]) >= depth
	}
	return false
}

// readsRegister ignores the first two locals: the program counter and the stack pointer.
func readsRegister(in instruction) bool { return in.op() == opLocalGet && in.immediates()[0] > 1 }

func (b *basicBlock) successors() (all []*basicBlock) {
	for _, br := range b.branches {
		if br.to != nil {
			all = append(all, br.to)
		}
	}
	if b.next != nil {
		all = append(all, b.next)
	}
	return all
}
