package listing

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

const pythonToExcerpt = `import sys
LIMIT = 3
UNUSED = 4
a = [2, 1]

def clip(x):
    return min(x, LIMIT)

def other():
    return UNUSED

def total(a):
    if not a:
        return 0
    return clip(a[0]) + total(a[1:])

print(total(a))
`

const cToExcerpt = `#include <stdio.h>
#define N 2
#define UNUSED 3
int grid[N][N] = {
  {0, 1},
  {0, 0}};
int inside(int r) { return r < N; }
int walk(int r) {
  return inside(r) ? grid[r][0] + walk(r + 1) : 0;
}
int main(void) { return walk(0); }
`

const javaToExcerpt = `import java.util.*;
public class T {
  static class Node { Node left; }
  static int unused = 1;
  static int depth(Node t) {
    return t == null ? 0 : 1 + depth(t.left);
  }
  public static void main(String[] args) {
    depth(new Node());
  }
}
`

func TestExcerptHasWhatARecursionDependsOn(t *testing.T) {
	total := trace.Function{Name: "total", First: 12, Last: 15, Parameters: []string{"a"}}
	walk := trace.Function{Name: "walk", First: 8, Last: 10, Parameters: []string{"r"}, Shared: []string{"grid"}}
	depth := trace.Function{Name: "depth", First: 5, Last: 7, Parameters: []string{"t"}}
	for _, c := range []struct {
		language, source string
		excerpt          Excerpt
		want             []int
	}{
		{"python", pythonToExcerpt, Excerpt{Functions: []trace.Function{total}}, []int{2, 6, 7, 12, 13, 14, 15}},
		{"python", pythonToExcerpt, Excerpt{Functions: []trace.Function{total}, OnlyHelpers: true}, []int{6, 7}},
		{"c", cToExcerpt, Excerpt{Functions: []trace.Function{walk}}, []int{2, 4, 5, 6, 7, 8, 9, 10}},
		{"java", javaToExcerpt, Excerpt{Functions: []trace.Function{depth}}, []int{2, 3, 5, 6, 7, 11}},
	} {
		got := c.excerpt.Of(&trace.Program{Language: c.language, Source: c.source})
		if !slices.Equal(got.Numbers, c.want) {
			t.Errorf("%s: the lines are %v, want %v", c.language, got.Numbers, c.want)
		}
	}
}
