import Reports

extension CommandTable {
  static let updates: [CommandSpec] = [
    CommandSpec(
      "add", "Append items",
      forms: ["add [COUNT] [section SECTION]": "One item unless told, to the last section unless told"],
      example: "add 3"
    ) { .session(.edit(.both, try EditParser.add(&$0))) },
    CommandSpec(
      "insert", "Insert an item or a section",
      forms: [
        "insert PATH [ID] [size WxH] [text TEXT]": "A new item at that path",
        "insert section N [NAME] [items COUNT]": "A new section, empty unless told",
      ], example: "data 4; insert 0.1 New size 80x50"
    ) { .session(.edit(.both, try EditParser.insert(&$0))) },
    CommandSpec(
      "delete", aliases: ["remove"], "Delete items or sections",
      forms: ["delete PATH...": "Paths, ranges or ids", "delete section SECTION...": "Whole sections"],
      example: "data 6; delete 0.1..0.2 F"
    ) { .session(.edit(.both, try EditParser.delete(&$0))) },
    CommandSpec(
      "move", "Move an item or a section",
      forms: ["move PATH PATH": "From its old path to its new one", "move section SECTION SECTION": "A whole section"],
      example: "data 4; move 0.3 0.0"
    ) { .session(.edit(.both, try EditParser.move(&$0))) },
    CommandSpec(
      "reload", "Reload items, sections or everything",
      forms: [
        "reload PATH...": "To UIKit, a delete and an insert", "reload section SECTION...": "Whole sections",
        "reload data": "reloadData, with no update hooks and no animation",
      ], example: "data 4; reload 0.1"
    ) { $0.take("data") ? .session(.reloadData) : .session(.edit(.both, try EditParser.reload(&$0))) },
    CommandSpec(
      "reconfigure", "Configure live cells again, in place",
      forms: ["reconfigure PATH...": "Acts at once, and is safe in any batch"],
      example: "data 2; model text 0.1 \"New\"; reconfigure 0.1"
    ) { .session(.edit(.both, try EditParser.reconfigure(&$0))) },
    CommandSpec(
      "batch", "performBatchUpdates, up to `end`",
      forms: [
        "batch [unanimated]":
          "Deletes, reloads and move sources count before the batch; inserts and destinations after it. It holds plain verbs, or `model` and `view` lines"
      ], example: "data 4; batch; delete 0.0; insert 0.3; end", parse: readAsBlock),
    CommandSpec(
      "model", "Change only the model, at once",
      forms: [
        "model insert|delete|move|size|text PATH...": "As the plain verb, but the view is not told",
        "model add [COUNT]": "Likewise",
        "model counts COUNT...|none": "Set the counts that the data source reports",
      ], example: "data 3; model delete 0.0; view delete 0.0"
    ) { .session(try EditParser.addressed(to: .model, &$0)) },
    CommandSpec(
      "view", "Tell only the view, unchecked",
      forms: [
        "view insert|delete|move|reload|reconfigure [section] PATH...": "UIKit's own validation answers",
        "view count SECTION": "numberOfItems(inSection:), from the view's own copy of the counts",
      ],
      example: "data 3; model add; view insert 0.3"
    ) { .session(try EditParser.addressed(to: .view, &$0)) },
    CommandSpec(
      "runloop", "Several commands with no layout pass between them, up to `end`",
      example: "runloop; data 3; invalidate; invalidate; end", parse: readAsBlock),
    CommandSpec(
      "apply", "Diff a snapshot against the model, and run the batches",
      forms: ["apply ID...": "Written as for `data names`. An id with a trailing `*` has new content"],
      example: "data names Ann Bob Cy; apply Cy Ann* | Dee"
    ) { .session(.apply(try $0.sections(allowingChanges: true))) },
    CommandSpec(
      "diff", "Print the batches that `apply` would run",
      forms: ["diff ID...": "As commands", "diff swift ID...": "As performBatchUpdates code"],
      example: "data names Ann Bob Cy; diff swift Cy Ann"
    ) { arguments in
      let asSwift: Bool = arguments.take("swift")
      return .session(.look(.diff(try arguments.sections(allowingChanges: true), asSwift: asSwift)))
    },
    CommandSpec(
      "fix", "Run the fix that the last diagnosis offered",
      example: "data 3; batch; model insert 0.1 X; model delete 0.0; view delete 0.0; view insert 0.1; end; fix", .fix),
  ]

  /// `StatementReader` takes the words that open a block before the table sees them.
  @Sendable private static func readAsBlock(_ arguments: inout Arguments) throws -> Action {
    throw arguments.error("a block must start a command", at: arguments.previous)
  }
}
