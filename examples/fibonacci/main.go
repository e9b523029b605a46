// Fibonacci prints the trace of the naive recursion, or of one with a memo.
//
//	go run ./examples/fibonacci | hanoi tree --trace - --repeats
package main

import (
	"log"
	"os"

	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/trace"
)

func fib(rec *trace.Recorder, memo map[int]int, n int) (result int) {
	rec.Call("fib", n)
	defer func() { rec.Return(result) }()
	if known, ok := memo[n]; ok {
		return known
	}
	result = n
	if n >= 2 {
		result = fib(rec, memo, n-1) + fib(rec, memo, n-2)
	}
	if memo != nil {
		memo[n] = result
	}
	return result
}

func main() {
	n := pflag.IntP("number", "n", 5, "which number to compute")
	remember := pflag.Bool("memo", false, "remember results")
	pflag.Parse()

	var memo map[int]int
	if *remember {
		memo = map[int]int{}
	}
	var rec trace.Recorder
	fib(&rec, memo, *n)
	if err := rec.Trace().Write(os.Stdout); err != nil {
		log.Fatal(err)
	}
}
