package html

import "slices"

// A changeLog writes each of a row of lists by what it shares with the one before.
type changeLog struct{ last []int }

// add returns a list's parts. A pair −n, i stands for n parts of the list before, from its i-th on.
func (log *changeLog) add(parts []int) []int {
	const leastSame = 3
	changes := []int{}
	places := map[int]int{}
	for i, part := range slices.Backward(log.last) {
		places[part] = i
	}
	for i := 0; i < len(parts); {
		at := places[parts[i]]
		same := 0
		for at+same < len(log.last) && i+same < len(parts) && log.last[at+same] == parts[i+same] {
			same++
		}
		if same < leastSame {
			changes = append(changes, parts[i])
			i++
		} else {
			changes = append(changes, -same, at)
			i += same
		}
	}
	log.last = parts
	return changes
}
