import CollectionKit
import Reports

extension CommandTable {
  static let looking: [CommandSpec] = [
    CommandSpec(
      "visible", "The attributes that the view holds on screen", example: "data 5; visible", .session(.look(.visible))),
    CommandSpec(
      "attrs", "Ask the layout for attributes",
      forms: [
        "attrs all": "One query over a huge rect", "attrs PATH...": "layoutAttributesForItem",
        "attrs rect X Y W H": "layoutAttributesForElements",
        "attrs header|footer SECTION": "layoutAttributesForSupplementaryView",
      ], example: "data 20; attrs rect 0 0 100 100"
    ) { arguments in
      if arguments.take("all") { return .session(.look(.allAttributes)) }
      if arguments.take("rect") { return .session(.look(.attributesInRect(try arguments.rect()))) }
      if let kind = boundaryKind(&arguments) {
        return .session(.look(.supplementaryAttributes(kind: kind, try arguments.reference(isSection: true))))
      }
      return .session(.look(.attributes(try arguments.references())))
    },
    CommandSpec(
      "show", "Draw the frames", forms: ["show [all] [ascii]": "The viewport, or the content with the viewport marked"],
      example: "data 20; show"
    ) { arguments in
      let (ascii, all): (Bool, Bool) = (arguments.take("ascii"), arguments.take("all"))
      return .session(.look(.show(all: all, ascii: ascii || arguments.take("ascii"))))
    },
    CommandSpec(
      "state", "Bounds, sizes, insets and counts", example: "device iphone-16; state", .session(.look(.state))),
    CommandSpec(
      "cells", "The cells on screen and the reuse pool", example: "data 5; delete 0.1; cells", .session(.look(.cells))),
    CommandSpec(
      "stats", "How often each method was called", example: "data 200; scroll by 700; stats", .session(.look(.stats))),
    CommandSpec(
      "why", "The arithmetic behind a result",
      forms: [
        "why PATH": "A frame, step by step", "why content": "The content size",
        "why invalidated": "The cause of the last invalidation",
      ],
      example: "data 9; why 0.7"
    ) { arguments in
      if arguments.take("content") { return .session(.look(.whyContent)) }
      return .session(.look(arguments.take("invalidated") ? .whyInvalidated : .why(try arguments.reference())))
    },
    CommandSpec(
      "trace", "How many calls to print", forms: ["trace [off|brief|full]": "Brief at first"],
      example: "trace full; data 3"
    ) {
      .trace($0.isAtEnd ? nil : try $0.choice(TraceLevel.self))
    },
    CommandSpec(
      "live", "Redraw the picture after each command",
      forms: ["live on|off": "With updates animated. On a terminal only"], example: "live on"
    ) {
      .live(try $0.flag())
    },
    CommandSpec(
      "check", "Audit the layout for the classic faults, on a scratch copy",
      example: "data 20; layout waterfall; check", .session(.look(.check))),
    CommandSpec(
      "fuzz", "Hunt for a sequence that breaks the layout",
      forms: ["fuzz [STEPS] [seed N]": "200 steps unless told. A failure is shrunk to the fewest commands"],
      example: "layout mosaic; fuzz 20 seed 3"
    ) { arguments in
      let steps: Int =
        arguments.isAtEnd || arguments.peek?.keyword == "seed"
        ? 200 : try arguments.integer("a number of steps", in: 1...100_000)
      return .session(.look(.fuzz(steps: steps, seed: try arguments.seed())))
    },
    CommandSpec(
      "explain", "Explain a diagnostic code or a crash log",
      forms: [
        "explain CODE": "What it means and how to cure it", "explain LOG": "The rest of the line, taken raw",
        "explain": "The lines that follow, up to `end`",
      ],
      example: "explain attempt to delete item 4 from section 0 which only contains 4 items before the update"
    ) { .session(.look(.explain(try $0.word("a code")))) },
    CommandSpec(
      "expect", "Assert something, or fail",
      forms: [
        "expect frame PATH X Y W H": "Within 0.01. `header N` and `footer N` serve as paths",
        "expect visible|selected PATH...|none": "Exactly these items",
        "expect showing PATH...": "At least these are on screen",
        "expect content|bounds WxH": "The content size, or the view's", "expect offset X Y": "The content offset",
        "expect items ID...": "The model, written as for `data names`",
        "expect consistent": "The view's counts and cells agree with the model",
        "expect setting SETTING VALUE": "A setting's value", "expect layout LAYOUT": "The layout's name",
        "expect diagnostic CODE|none": "Of the command before",
        "expect calls METHOD N": "How often the command before called it",
      ], example: "data 4; expect frame 0.1 65 0 50 50", parse: expectation),
  ]

  private static func boundaryKind(_ arguments: inout Arguments) -> SectionBoundary? {
    SectionBoundary.allCases.first { arguments.take($0.rawValue) }
  }

  @Sendable private static func expectation(_ arguments: inout Arguments) throws -> Action {
    if arguments.take("diagnostic") {
      return .expectDiagnostic(arguments.take("none") ? nil : try arguments.word("a diagnostic code"))
    }
    if arguments.take("calls") {
      return .expectCalls(try arguments.word("a method's name"), try arguments.integer("a count", in: 0...1 << 40))
    }
    return .session(.look(.expect(try stateExpectation(&arguments))))
  }

  private static func stateExpectation(_ arguments: inout Arguments) throws -> Expectation {
    if arguments.take("frame") {
      let kind = boundaryKind(&arguments)
      return .frame(kind: kind, try arguments.reference(isSection: kind != nil), try arguments.rect())
    }
    if arguments.take("visible") { return .visible(arguments.take("none") ? [] : try arguments.references()) }
    if arguments.take("selected") { return .selected(arguments.take("none") ? [] : try arguments.references()) }
    if arguments.take("showing") { return .showing(try arguments.references()) }
    if arguments.take("content") { return .content(try arguments.size()) }
    if arguments.take("bounds") { return .bounds(try arguments.size()) }
    if arguments.take("offset") { return .offset(try arguments.point()) }
    if arguments.take("items") { return .items(try arguments.sections(allowingChanges: false)) }
    if arguments.take("setting") { return .setting(try arguments.word("a setting"), try arguments.settingValue()) }
    if arguments.take("layout") { return .layout(try arguments.word("a layout's name")) }
    guard arguments.take("consistent") else { throw arguments.expectedKeyword }
    return .consistent
  }
}
