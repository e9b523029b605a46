package panel

// An Arrangement returns the ways to put the slots together, the best first.
type Arrangement func(in [slots]region, tall bool) []region

// BoardFirst gives the board the best place.
func BoardFirst(in [slots]region, tall bool) []region {
	board := in[BoardSlot]
	caption := in[CaptionSlot]
	code := in[CodeSlot]
	stack := in[StackSlot]
	tree := in[TreeSlot]
	var wide []region
	switch {
	case !code.isEmpty() && board.isEmpty() && tree.isEmpty():
		wide = []region{down(across(code, stack), caption)}
	case !code.isEmpty():
		wide = []region{down(across(down(board, tree), down(code, stack)), caption)}
	case board.isEmpty():
		wide = []region{down(across(tree, stack), caption)}
	}
	return inOrder(in, tall, down(board, caption, stack, code, tree), wide...)
}

// TreeFirst gives the tree the best place.
func TreeFirst(in [slots]region, tall bool) []region {
	board := in[BoardSlot]
	caption := in[CaptionSlot]
	code := in[CodeSlot]
	stack := in[StackSlot]
	tree := in[TreeSlot]
	wide := down(across(tree, down(code, stack, board)), caption)
	if tree.isEmpty() {
		wide = down(across(code, stack, board), caption)
	}
	return inOrder(in, tall, down(tree, caption, code, across(stack, board)), wide, down(tree, across(code, stack, board), caption))
}

// inOrder adds the arrangements that suit any subject, and sorts all by the canvas's shape.
func inOrder(in [slots]region, tall bool, column region, wide ...region) []region {
	board := in[BoardSlot]
	caption := in[CaptionSlot]
	code := in[CodeSlot]
	stack := in[StackSlot]
	tree := in[TreeSlot]
	rows := down(across(board, stack), caption, code, tree)
	if tall {
		return append([]region{column, rows}, wide...)
	}
	return append(wide, rows, down(across(board, code), across(tree, stack), caption),
		down(board, caption, code, across(tree, stack)), column)
}
