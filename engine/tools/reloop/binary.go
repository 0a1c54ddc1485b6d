package main

import (
	"encoding/binary"
	"fmt"
	"iter"
	"slices"
)

// The binary format is that of the WebAssembly Core Specification, chapter 5.
const (
	headerSize    = 8
	customSection = 0
	codeSection   = 10

	opUnreachable = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opI32Const    = 0x41
	opI32Sub      = 0x6b

	noResult = 0x40
)

// instruction is an opcode and its immediates, as encoded.
type instruction []byte

func encode(op byte, immediates ...int) instruction {
	in := instruction{op}
	for _, n := range immediates {
		in = binary.AppendUvarint(in, uint64(n))
	}
	return in
}

// i32Const takes a value of 0 or more.
func i32Const(value int) instruction {
	in := encode(opI32Const, value)
	if last := &in[len(in)-1]; *last&0x40 != 0 { // it would be read as the sign
		*last |= 0x80
		return append(in, 0)
	}
	return in
}

func (in instruction) op() byte { return in[0] }

// immediates are read as unsigned integers.
func (in instruction) immediates() (values []int) {
	for r := reader(in[1:]); len(r) > 0; {
		values = append(values, r.number())
	}
	return values
}

type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

// sized reads a length and then that many bytes.
func (r *reader) sized() reader { return r.take(r.number()) }

func (r *reader) number() int {
	value, size := binary.Uvarint(*r)
	r.take(size)
	return int(value)
}

// skipNumbers passes over integers, signed or not.
func (r *reader) skipNumbers(count int) {
	for range count {
		r.take(1 + slices.IndexFunc(*r, func(b byte) bool { return b < 0x80 }))
	}
}

// instruction reads the next instruction. It panics on an unknown opcode.
func (r *reader) instruction() instruction {
	start := *r
	switch op := r.take(1)[0]; {
	case op <= 0x01, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4: // no immediates
	case op <= opIf, op == opBr, op == opBrIf, op == 0x10, 0x20 <= op && op <= 0x24, 0x3f <= op && op <= 0x42:
		r.skipNumbers(1)
	case op == 0x11, 0x28 <= op && op <= 0x3e: // call_indirect, loads and stores
		r.skipNumbers(2)
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == 0xfc: // saturating truncations, then memory.init, data.drop, memory.copy and memory.fill
		immediates, subcode := []int{8: 2, 9: 1, 10: 2, 11: 1}, r.number()
		if subcode >= len(immediates) {
			panic(fmt.Sprintf("unknown opcode %#x %d", op, subcode))
		}
		r.skipNumbers(immediates[subcode])
	default:
		panic(fmt.Sprintf("unknown opcode %#x", op))
	}
	return instruction(start[:len(start)-len(*r)])
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}

// sections yields the ID and the content of each section of a module.
func sections(module reader) iter.Seq2[byte, reader] {
	return func(yield func(byte, reader) bool) {
		for r := module[headerSize:]; len(r) > 0; {
			if id := r.take(1)[0]; !yield(id, r.sized()) {
				return
			}
		}
	}
}

// goVersion returns the version of Go that the module's producers section names, or "".
func goVersion(module reader) string {
	for id, section := range sections(module) {
		if id != customSection || string(section.sized()) != "producers" {
			continue
		}
		for range section.number() {
			field := string(section.sized())
			for range section.number() {
				if name, version := string(section.sized()), string(section.sized()); field == "language" && name == "Go" {
					return version
				}
			}
		}
	}
	return ""
}

// mapFunctions returns the module with the code of each function rewritten.
func mapFunctions(module reader, rewrite func([]instruction) []instruction) []byte {
	out := slices.Clone(module[:headerSize])
	for id, section := range sections(module) {
		if id == codeSection {
			section = mapBodies(section, rewrite)
		}
		out = appendSized(append(out, id), section)
	}
	return out
}

func mapBodies(section reader, rewrite func([]instruction) []instruction) []byte {
	out := binary.AppendUvarint(nil, uint64(section.number()))
	for len(section) > 0 {
		body := section.sized()
		r := body
		r.skipNumbers(2 * r.number()) // the counts and types of the locals
		locals := body[:len(body)-len(r)]
		var code []instruction
		for len(r) > 0 {
			code = append(code, r.instruction())
		}
		out = appendSized(out, append(slices.Clone(locals), slices.Concat(rewrite(code)...)...))
	}
	return out
}
