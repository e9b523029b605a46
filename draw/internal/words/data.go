package words

// The pictures of a recursion's data.
var (
	DataLanes   = phrase("data.lanes", "Each call lies under the cells that it owns.")
	DataPath    = phrase("data.path", "The line joins the open calls, and the next is dashed. A cross is a dead end.")
	DataTable   = phrase("data.table", "The next call is dashed. A corner marks a result that was used again.")
	DataChosen  = phrase("data.chosen", "The answer so far: {name}")
	DataLeft    = phrase("data.left", "Left to choose: {name}")
	DataAnswers = phrase("data.answers", "Answers: {count}")

	AltRow     = phrase("data.alt-row", "{name} holds {values}.")
	AltOwns    = phrase("data.alt-owns", "The running call owns cells {first} to {last}.")
	AltBlock   = phrase("data.alt-block", "The block is cells {first} to {last}.")
	AltGrid    = phrase("data.alt-grid", "{name} is a grid of {rows} by {columns} cells.")
	AltCell    = phrase("data.alt-cell", "The running call is at row {row}, column {column}.")
	AltNodes   = phrase("data.alt-nodes", "Linked nodes: {values}.")
	AltDrawing = phrase("data.alt-drawing", "A drawing. Strokes so far: {count}. Of the running call: {own}.")
	AltNode    = phrase("data.alt-node", "The running call is at {key}.")
)
