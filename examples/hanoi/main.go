// Hanoi is the textbook recursion, recorded and drawn. Start here.
//
//	go run ./examples/hanoi > calls.png
package main

import (
	"context"
	"log"
	"os"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/trace"
)

var rec trace.Recorder

func hanoi(n int, source, target, spare string) {
	rec.Call("hanoi", n, source, target, spare)
	defer rec.Return(nil)
	if n > 1 {
		hanoi(n-1, source, spare, target) // the block gets out of the way
	}
	rec.Print(source + " > " + target) // disc n moves
	if n > 1 {
		hanoi(n-1, spare, target, source) // the block goes onto it
	}
}

func main() {
	hanoi(3, "A", "C", "B")

	tree, err := draw.Tree(rec.Trace(), draw.PNG, draw.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := tree.Write(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}
