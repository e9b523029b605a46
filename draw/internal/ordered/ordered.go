// Package ordered does jobs on several cores and hands on their results in
// order, so that the output is the same on any number of cores.
package ordered

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Workers returns how many workers to use when each holds pictures of so many
// pixels. The cap keeps memory flat on machines with many cores.
func Workers(pixels int) int {
	const mostWorkers, mostPixels = 4, 32 << 20
	return max(1, min(runtime.GOMAXPROCS(0), mostWorkers, mostPixels/pixels))
}

// Run does jobs 0 to n-1. Each worker gets its own function from newWorker.
// Only a few results wait at any time.
func Run[T any](ctx context.Context, n, workers int, newWorker func() func(job int) (T, error), use func(job int, result T) error) error {
	const mostWaiting = 2 // results of one worker
	group, ctx := errgroup.WithContext(ctx)
	results := make([]chan T, min(workers, n))
	for w := range results { // the workers take the jobs in turn
		results[w] = make(chan T, mostWaiting)
		group.Go(func() error {
			do := newWorker()
			for job := w; job < n; job += len(results) {
				result, err := do(job)
				if err != nil {
					return err
				}
				select {
				case results[w] <- result:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
			return nil
		})
	}
	group.Go(func() error {
		for job := 0; job < n && ctx.Err() == nil; job++ {
			select {
			case result := <-results[job%len(results)]:
				if err := use(job, result); err != nil {
					return err
				}
			case <-ctx.Done():
			}
		}
		return ctx.Err()
	})
	return group.Wait()
}
