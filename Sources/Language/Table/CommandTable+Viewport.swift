import Reports

extension CommandTable {
  static let viewport: [CommandSpec] = [
    CommandSpec(
      "scroll", "Change the content offset",
      forms: [
        "scroll by|to N [N]": "Along the scroll axis, clamped. Two numbers are x and y",
        "scroll top|bottom": "To the start or the end",
        "scroll item PATH [top|center|bottom|left|right]":
          "scrollToItem. With no position, the least movement that shows it",
        "scroll section SECTION by|to N": "An orthogonal section, to its nearest resting place",
      ], example: "data 200; scroll by 700"
    ) { .session(.viewport(try scroll(&$0))) },
    CommandSpec(
      "flick", "Lift a finger at speed",
      forms: ["flick N [N]": "In points per millisecond. The layout may change where it stops"],
      example: "data 400; flick 2.5"
    ) { .session(.viewport(.flick(try $0.distance("a velocity", in: -1000...1000)))) },
    CommandSpec(
      "page", "Go to a multiple of the view's size", forms: ["page next|previous|N": "Pages count from 0"],
      example: "data 3; layout pager; page next"
    ) { arguments in
      if arguments.take("next") { return .session(.viewport(.turnPage(forwards: true))) }
      if arguments.take("previous", "prev") { return .session(.viewport(.turnPage(forwards: false))) }
      return .session(.viewport(.page(try arguments.integer("a page", in: 0...1_000_000_000))))
    },
    CommandSpec(
      "pull", "Hold the content past its start", forms: ["pull N": "It stays there until the next scroll, or `pull 0`"],
      example: "data 20; pull 80"
    ) { .session(.viewport(.pull(try $0.number("a distance", in: 0...Limits.coordinate)))) },
    CommandSpec("rotate", "Turn the device a quarter", example: "data 40; rotate", .session(.viewport(.rotate))),
    CommandSpec(
      "resize", "Change the view's size",
      forms: [
        "resize WxH": "In points it turns with the device. With a percentage it is embedded, and keeps that rule"
      ],
      example: "data 20; resize 100%x100"
    ) { .session(.viewport(.resize(try $0.relativeSize()))) },
    CommandSpec(
      "device", "Change the size, scale and safe area", forms: ["device DEVICE": "In portrait. Alone, it lists them"],
      example: "device iphone-16"
    ) { $0.isAtEnd ? .help("devices") : .session(.viewport(.device(try $0.choice(Device.self)))) },
    CommandSpec(
      "tap", "Touch a cell", forms: ["tap PATH": "With the delegate's highlight and selection calls"],
      example: "data 4; tap 0.3"
    ) {
      .session(.touch(.tap(try $0.reference())))
    },
    CommandSpec(
      "select", "Select items from code", forms: ["select PATH...": "selectItem, which calls no delegate"],
      example: "data 4; select B"
    ) {
      .session(.touch(.select(try $0.references())))
    },
    CommandSpec(
      "deselect", "Deselect items from code", forms: ["deselect [all|PATH...]": "All, unless told"],
      example: "data 4; select B; deselect"
    ) { .session(.touch(.deselect($0.take("all") || $0.isAtEnd ? [] : try $0.references()))) },
    CommandSpec(
      "drag", "Move a cell with a finger", forms: ["drag PATH PATH": "Interactive movement, onto another item"],
      example: "data 8; drag 0.3 0.7"
    ) {
      let source: Reference = try $0.reference()
      _ = $0.take("to")
      return .session(.touch(.drag(source, to: try $0.reference())))
    },
  ]

  private static func scroll(_ arguments: inout Arguments) throws -> ViewportCommand {
    if arguments.take("by") { return .scrollBy(try arguments.distance("a distance")) }
    if arguments.take("to") { return .scrollTo(try arguments.distance("an offset")) }
    if arguments.take("top", "start") { return .scrollToStart }
    if arguments.take("bottom") { return .scrollToEnd }
    if arguments.take("item") {
      return .scrollToItem(
        try arguments.reference(), arguments.take("centre") ? .center : arguments.take(ScrollAnchor.self))
    }
    guard arguments.take("section") else { throw arguments.expectedKeyword }
    let section: Reference = try arguments.reference(isSection: true)
    let isRelative: Bool = arguments.take("by")
    guard isRelative || arguments.take("to") else { throw arguments.expectedKeyword }
    return .scrollSection(section, distance: try arguments.number("a distance"), isRelative: isRelative)
  }
}
