package program

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// An online judge gives a snippet the standard library and two classes of nodes, and so do we when it is run from an entry.
// Python's are in hanoi_start.py.

var judgeHeaders = map[string]string{
	"c": "limits.h math.h stdbool.h stdio.h stdlib.h string.h",
	"c++": "algorithm array climits cmath cstring deque functional iostream list map numeric queue set sstream stack string " +
		"unordered_map unordered_set vector",
}

const judgeImports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "

// A judgeClass has its definition in each language.
type judgeClass struct {
	name string
	code map[string]string
}

var judgeClasses = []judgeClass{
	{"ListNode", map[string]string{
		"c":   "struct ListNode { int val; struct ListNode *next; };",
		"c++": "struct ListNode { int val; ListNode *next; ListNode(int v = 0, ListNode *n = nullptr) : val(v), next(n) {} };",
		"java": "class ListNode { int val; ListNode next; ListNode() {} ListNode(int v) { val = v; } " +
			"ListNode(int v, ListNode n) { val = v; next = n; } }",
	}},
	{"TreeNode", map[string]string{
		"c": "struct TreeNode { int val; struct TreeNode *left, *right; };",
		"c++": "struct TreeNode { int val; TreeNode *left, *right; " +
			"TreeNode(int v = 0, TreeNode *l = nullptr, TreeNode *r = nullptr) : val(v), left(l), right(r) {} };",
		"java": "class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int v) { val = v; } " +
			"TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }",
	}},
}

// lackedClasses returns the definitions of the judge's classes that the program names, and does not define.
func (j *job) lackedClasses(language syntax.Language) string {
	src := syntax.Parse(j.sources.joined(), language)
	code := ""
	for _, class := range judgeClasses {
		line, _ := src.Mentions(class.name)
		isDefined := slices.ContainsFunc(src.Classes, func(c *syntax.Class) bool { return c.Name == class.name || c.Tag == class.name })
		if line > 0 && !isDefined {
			code += class.code[j.Language] + "\n"
		}
	}
	return code
}

// addJudgeHeader adds the header that a C or C++ snippet lacks, and returns it.
// It returns nil for a program that includes something, or has a main.
func (j *job) addJudgeHeader() *source {
	if j.options.Entry == "" || includeLine.MatchString(j.main.text) {
		return nil
	}
	lang := cLanguages[j.Language]
	if syntax.Parse(j.main.code, lang.syntax).Defines("main") {
		return nil
	}
	code := ""
	for header := range strings.FieldsSeq(judgeHeaders[j.Language]) {
		code += "#include <" + header + ">\n"
	}
	if lang.syntax == syntax.CPlusPlus {
		code += "using namespace std;\n"
	}
	header := j.addOurs("hanoi_judge.h", code+j.lackedClasses(lang.syntax))
	j.sources = slices.Insert(j.sources[:len(j.sources)-1], 0, header) // its classes are read before their use
	return header
}

// completeJavaSnippet adds the imports and the classes that a snippet lacks. A snippet has no package and imports nothing.
func (j *job) completeJavaSnippet(src *syntax.Source) {
	if j.options.Entry == "" || src.Package() != "" || len(src.Imports()) > 0 {
		return
	}
	j.main.code = judgeImports + j.main.code
	if code := j.lackedClasses(syntax.Java); code != "" {
		j.addOurs("HanoiJudge.java", code)
	}
}
