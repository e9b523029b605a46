//go:build js

// Engine is the commands of hanoi as WebAssembly, for the web page's worker. page/engine_worker.js is its other side.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime/debug"
	"syscall/js"

	"github.com/hanoi/hanoi/cmd/site/internal/job"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// worker has the functions that the worker's script lends.
var worker = js.Global().Get("hanoi")

func main() {
	debug.SetGCPercent(200) // no second core collects
	for {
		order, _ := await(worker.Call("nextOrder")) // it is never rejected
		result := carryOut(order)
		text, _ := json.Marshal(result) // it always has its JSON
		worker.Call("deliver", string(text), toJS(result.Data))
	}
}

func carryOut(order js.Value) job.Result {
	var r job.Request
	if err := json.Unmarshal([]byte(order.Get("request").String()), &r); err != nil {
		return job.Result{Failure: job.Refused, Messages: err.Error()}
	}
	r.File = fromJS(order.Get("file"))
	if r.Product == "" {
		return job.Open(r.Name, r.File)
	}
	progress := func(done, total int) { worker.Call("progress", float64(done)/float64(total)) }
	return job.Make(context.Background(), r, job.Host{Python: runPython, Fetch: fetch, Progress: progress})
}

// runPython has the page run a script to its end. The page cancels by ending this whole worker.
func runPython(_ context.Context, s program.Script, stdout, stderr io.Writer) (program.ScriptEnd, error) {
	text, _ := json.Marshal(s) // it always has its JSON
	run, err := await(worker.Call("runPython", string(text)))
	if err != nil {
		return program.ScriptEnd{}, err
	}
	stdout.Write(fromJS(run.Get("stdout")))
	stderr.Write(fromJS(run.Get("stderr")))
	ending := trace.Ending{How: trace.How(run.Get("how").String()), Cause: run.Get("cause").String()}
	return program.ScriptEnd{Ending: ending, TookInput: run.Get("tookInput").Bool()}, nil
}

func fetch(name string) ([]byte, error) {
	file, err := await(worker.Call("fetch", name))
	if err != nil {
		return nil, err
	}
	return fromJS(file), nil
}

// await waits for a promise.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Call("toString").String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
