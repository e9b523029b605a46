package anatomy

import "testing"

func TestOnlyAListWithoutAFixedLengthGrows(t *testing.T) {
	grow := variation{pattern: numberList, change: longer, suits: mayGrow}
	for line, wantsLonger := range map[string]bool{
		"int a[] = {4, 1, 3, 2};":           true,
		"int[] a = new int[] {4, 1, 3, 2};": true,
		"vector<int> a{4, 1, 3, 2};":        true,
		"print(search(3, [1, 2, 3, 4]))":    true,
		"int a[4] = {4, 1, 3, 2};":          false,
		"int a[N + 1]{4, 1, 3, 2};":         false,
		"array<int, 4> a = {4, 1, 3, 2};":   false,
		"    {0, 1, 0, 0},":                 false,
		"g = [[0, 1, 0, 0], [1, 1, 0, 0]]":  false,
		"int g[][4] = {{0, 1, 0, 0}, {0}};": false,
	} {
		if got := grow.applyEach(line); (got != nil) != wantsLonger {
			t.Errorf("%s becomes %q", line, got)
		}
	}
}
