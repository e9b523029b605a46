package ordered

import (
	"errors"
	"slices"
	"testing"
)

func TestResultsComeInOrderUntilOneFails(t *testing.T) {
	enough := errors.New("enough")
	for workers := 1; workers <= 5; workers++ {
		var got []int
		err := Run(t.Context(), 100, workers, func() func(int) (int, error) {
			return func(job int) (int, error) { return job * job, nil }
		}, func(job, square int) error {
			got = append(got, square)
			if job == 4 {
				return enough
			}
			return nil
		})
		if err != enough || !slices.Equal(got, []int{0, 1, 4, 9, 16}) {
			t.Errorf("%d workers: %v, %v", workers, got, err)
		}
	}
}
