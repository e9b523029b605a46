package owned

import (
	"github.com/hanoi/hanoi/trace/data"
)

// VisitTexts visits every text that the objects of a run hold at any time, and the names of their types and fields.
func (run *Run) VisitTexts(visit func(string)) {
	var seen data.Heap
	for _, r := range run.Recursions {
		for _, c := range r.Calls {
			for _, state := range c.States() {
				for _, id := range state.Heap.Changed(seen) {
					visitObject(state.Heap.Object(id), visit)
				}
				seen = state.Heap
			}
		}
	}
}

func visitObject(o data.Object, visit func(string)) {
	visit(o.Type)
	for _, field := range o.Fields {
		visit(field)
	}
	for _, cell := range o.Cells {
		if cell.Kind == data.Text || cell.Kind == data.Character || cell.Kind == data.Symbol {
			visit(cell.Text)
		}
	}
}
