// Mergesort records a sort and draws its call tree, without the hanoi command.
//
//	go run ./examples/mergesort > mergesort.png
package main

import (
	"context"
	"log"
	"os"
	"slices"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/trace"
)

// sort works in place. The recorder keeps the list as it was at each call.
func sort(rec *trace.Recorder, list []int) {
	rec.Call("sort", list)
	defer rec.Return(list)
	if len(list) < 2 {
		return
	}
	half := len(list) / 2
	sort(rec, list[:half])
	sort(rec, list[half:])
	left := slices.Clone(list[:half]) // the merge writes over this half
	right := list[half:]
	for i := range list {
		if len(right) == 0 || len(left) > 0 && left[0] <= right[0] {
			list[i] = left[0]
			left = left[1:]
		} else {
			list[i] = right[0]
			right = right[1:]
		}
	}
}

func main() {
	var rec trace.Recorder
	sort(&rec, []int{5, 2, 8, 1, 7, 3, 6})

	tree, err := draw.Tree(rec.Trace(), draw.PNG, draw.Options{Title: "Merge sort: halve, then merge"})
	if err != nil {
		log.Fatal(err)
	}
	if err := tree.Write(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}
