package table

import (
	"errors"
	"io"
	"strings"
)

// EmptyRows returns the lines of the rows that have separators but no cell filled, which [Reader.Rows] leaves out.
// The file must have been read with this layout, in which every field is filled in.
func EmptyRows(source io.Reader, layout Layout) (lines []int, err error) {
	text, err := decode(source, layout.Encoding)
	if err != nil {
		return nil, err
	}
	for range *layout.Skip {
		if _, err := text.ReadString('\n'); err != nil {
			return nil, err
		}
	}
	for reader := newCSV(text, layout.Separator, true); ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		if len(cells) > 1 && strings.TrimSpace(strings.Join(cells, "")) == "" {
			line, _ := reader.FieldPos(0)
			lines = append(lines, *layout.Skip+line)
		}
	}
}
