import Reports

extension CommandTable {
  static let session: [CommandSpec] = [
    CommandSpec("undo", "Take back the last change", example: "data 4; delete 0.1; undo", .session(.undo)),
    CommandSpec("redo", "Make an undone change again", example: "data 4; undo; redo", .session(.redo)),
    CommandSpec("reset", "Start afresh; `undo` takes it back", example: "data 4; reset", .session(.reset)),
    CommandSpec(
      "source", "Run a script or a transcript here", forms: ["source FILE": "It stops at the first unexpected failure"],
      example: "save start.cvsh; source start.cvsh"
    ) {
      .source(try $0.word("a file"))
    },
    CommandSpec(
      "save", "Write the session as a transcript", forms: ["save FILE": "Commands and output, ready for `cvsh test`"],
      example: "data 4; save demo.cvsh"
    ) {
      .save(try $0.word("a file"))
    },
    CommandSpec(
      "export", "Write a figure, or the session as a web page",
      forms: ["export FILE": "A name ending in .svg or .html"], example: "data 20; export figure.svg"
    ) { .export(try $0.word("a file ending in .svg or .html")) },
    CommandSpec(
      "learn", "Take the course",
      forms: [
        "learn [LESSON|FILE]": "The next lesson, unless one is named", "learn list": "The lessons, with your progress",
        "learn stop": "Leave the lesson",
      ],
      example: "learn list"
    ) { .learn($0.isAtEnd ? nil : try $0.word("a lesson")) },
    CommandSpec("task", "In a lesson: show the task again", example: "learn 1; task", .lesson(.task)),
    CommandSpec("hint", "In a lesson: get a nudge", example: "learn 1; hint", .lesson(.hint)),
    CommandSpec(
      "solution", "In a lesson: show the answer and run it", example: "learn 1; solution", .lesson(.solution)),
    CommandSpec("skip", "In a lesson: pass over this task", example: "learn 1; skip", .lesson(.skip)),
    CommandSpec("restart", "In a lesson: begin it again", example: "learn 1; restart", .lesson(.restart)),
    CommandSpec("next", "In a lesson: go on to the next one", example: "learn 1; next", .lesson(.next)),
    CommandSpec(
      "help", aliases: ["?"], "List the commands, or explain one",
      forms: ["help [TOPIC]": "A command, a traced method such as prepare, or a diagnostic code"],
      example: "help scroll"
    ) { .help($0.isAtEnd ? nil : try $0.word("a topic")) },
    CommandSpec("quit", aliases: ["exit"], "Leave; so does Ctrl-D", example: "quit", .quit),
  ]
}
