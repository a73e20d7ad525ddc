import Reports

extension CommandTable {
  static let layout: [CommandSpec] = [
    CommandSpec(
      "layout", "Install a layout",
      forms: [
        "layout [LAYOUT]": "setCollectionViewLayout, with a new layout at its defaults. Alone, it lists them",
        "layout load FILE... [class NAME]":
          "Compile your own Swift files, or a folder of them, and run the layout in them",
        "layout reload": "Compile them again, keeping the data, the viewport and the settings",
        "layout new FILE": "Write a small layout to start from",
      ], example: "data 12; layout mosaic"
    ) { arguments in
      if arguments.isAtEnd { return .session(.look(.layouts)) }
      if let layout = arguments.take(TeachingLayout.self) {
        return .session(.layout(.builtIn(layout), keepsPlace: false))
      }
      if arguments.take("reload") { return .reloadLayout }
      if arguments.take("new") { return .newLayout(try arguments.word("a file")) }
      guard arguments.take("load") else { throw arguments.expectedKeyword }
      var files: [String] = [try arguments.word("a Swift file or a folder")]
      while !arguments.isAtEnd {
        if arguments.take("class") { return .loadLayout(files, className: try arguments.word("the name of a class")) }
        files.append(try arguments.word("a Swift file"))
      }
      return .loadLayout(files, className: nil)
    },
    CommandSpec(
      "set", "Set a property of the layout or the view",
      forms: [
        "set": "List those that apply, with their values",
        "set SETTING VALUE [section N]": "By UIKit's own name. With a section, the flow delegate answers for that one",
      ], example: "data 9; set itemSize 110x110"
    ) { arguments in
      if arguments.isAtEnd { return .session(.look(.settings)) }
      let name: String = try arguments.word("a setting")
      return .session(
        .set(
          name, try arguments.settingValue(),
          section: arguments.take("section") ? try arguments.integer("a section", in: 0...Limits.sections - 1) : nil))
    },
    CommandSpec(
      "invalidate", "Call invalidateLayout",
      forms: [
        "invalidate": "With a plain context", "invalidate PATH...": "Only those items' attributes",
        "invalidate attributes|metrics": "Flow breaks its lines again, without or with asking the delegate",
      ], example: "data 9; invalidate 0.2"
    ) { arguments in
      if arguments.isAtEnd { return .session(.invalidate(.plain)) }
      if arguments.take("attributes") { return .session(.invalidate(.attributes)) }
      return .session(.invalidate(arguments.take("metrics") ? .metrics : .items(try arguments.references())))
    },
  ]
}
