import BatchUpdates
import CollectionKit
import Language
import Reports
import Testing

/// What each form of each command means.
struct CommandTableTests {
  private static let rect = CGRect(x: 1, y: 2, width: 3, height: 4)
  private static let halfWide = RelativeSize(width: .percent(50), height: .points(8))

  private static let edits: [String: Edit] = [
    "add": .add(1, section: nil),
    "add 3 section veg": .add(3, section: .section(name: "veg")),
    "add section 1": .add(1, section: .at(section: 1)),
    "insert 1.2": .insert(.at(1, 2), NewItem()),
    "insert 0.1 text Hi N size 50%x8":
      .insert(.at(0, 1), NewItem(id: "N", size: halfWide, text: "Hi")),
    "delete 0.10 A \"7\"": .delete([.at(0, 10), .id("A"), .id("7")]),
    "delete 0.1..1.2": .delete([.range(ItemPath(0, 1), ItemPath(1, 2))]),
    "delete section 1 veg": .delete([.at(section: 1), .section(name: "veg")]),
    "move A 1.0": .move(.id("A"), to: .at(1, 0)),
    "move section 0 2": .move(.at(section: 0), to: .at(section: 2)),
    "reload 0.1": .reload([.at(0, 1)]),
    "reload section 1": .reload([.at(section: 1)]),
    "reconfigure A": .reconfigure([.id("A")]),
    "size all 50%x8": .size(nil, .exact(halfWide)),
    "size A 0.1 none": .size([.id("A"), .at(0, 1)], nil),
    "size A random 5..9": .size([.id("A")], .random(low: 5, high: 9, seed: 1)),
    "size all random 5..5 seed 7": .size(nil, .random(low: 5, high: 5, seed: 7)),
    "text all sample": .text(nil, .sample),
    "text A \"sample\"": .text([.id("A")], .exact("sample")),
    "text 0.1 0.2 none": .text([.at(0, 1), .at(0, 2)], nil),
    "text header 1 Hi": .boundaryText(kind: .header, section: .at(section: 1), "Hi"),
    "text footer 0 none": .boundaryText(kind: .footer, section: .at(section: 0), nil),
  ]

  private static let viewportCommands: [String: ViewportCommand] = [
    "scroll by -5.5": .scrollBy([-5.5]),
    "scroll to 1 2": .scrollTo([1, 2]),
    "scroll top": .scrollToStart,
    "scroll bottom": .scrollToEnd,
    "scroll item A": .scrollToItem(.id("A"), nil),
    "scroll item 0.3 left": .scrollToItem(.at(0, 3), .left),
    "scroll section 1 by 9": .scrollSection(.at(section: 1), distance: 9, isRelative: true),
    "scroll section 1 to 9": .scrollSection(.at(section: 1), distance: 9, isRelative: false),
    "flick 2.5": .flick([2.5]),
    "page 3": .page(3),
    "page next": .turnPage(forwards: true),
    "page previous": .turnPage(forwards: false),
    "pull 80": .pull(80),
    "rotate": .rotate,
    "resize 50%x8": .resize(halfWide),
    "device iphone-16": .device(.iPhone16),
  ]

  private static let otherChanges: [String: Command] = [
    "data 3 0": .data(.counts([3, 0])),
    "data none": .data(.counts([])),
    "data names none": .data(.named([])),
    "data names empty": .data(.named([NamedSection()])),
    "data names f: none |":
      .data(.named([NamedSection(name: "f", items: [NewItem(id: "none")]), NamedSection()])),
    "reload data": .reloadData,
    "view reload data": .reloadData,
    "view count 2": .count(section: 2),
    "view reload 0.1": .edit(.view, .reload([.at(0, 1)])),
    "view reconfigure 0.1": .edit(.view, .reconfigure([.at(0, 1)])),
    "view move 0 1": .edit(.view, .move(.at(0, 0), to: .at(0, 1))),
    "model remove A": .edit(.model, .delete([.id("A")])),
    "model add 2": .edit(.model, .add(2, section: nil)),
    "model size all none": .edit(.model, .size(nil, nil)),
    "model text all none": .edit(.model, .text(nil, nil)),
    "model counts 1 2": .edit(.model, .counts([1, 2])),
    "tap A": .touch(.tap(.id("A"))),
    "select A 0.1": .touch(.select([.id("A"), .at(0, 1)])),
    "deselect A": .touch(.deselect([.id("A")])),
    "deselect all": .touch(.deselect([])),
    "drag A B": .touch(.drag(.id("A"), to: .id("B"))),
    "layout mosaic": .layout(.builtIn(.mosaic), keepsPlace: false),
    "set a off": .set("a", .flag(false), section: nil),
    "set a 2 section 1": .set("a", .number(2), section: 1),
    "set a 3x4": .set("a", .size(rect.size), section: nil),
    "set a 1 2 3 4":
      .set("a", .insets(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)), section: nil),
    "set a horizontal": .set("a", .word("horizontal"), section: nil),
    "invalidate": .invalidate(.plain),
    "invalidate attributes": .invalidate(.attributes),
    "invalidate metrics": .invalidate(.metrics),
    "invalidate A": .invalidate(.items([.id("A")])),
    "undo": .undo,
    "redo": .redo,
    "reset": .reset,
  ]

  private static let looks: [String: Look] = [
    "items": .items,
    "visible": .visible,
    "state": .state,
    "cells": .cells,
    "stats": .stats,
    "set": .settings,
    "layout": .layouts,
    "check": .check,
    "attrs all": .allAttributes,
    "attrs A": .attributes([.id("A")]),
    "attrs rect 1 2 3 4": .attributesInRect(rect),
    "attrs footer 1": .supplementaryAttributes(kind: .footer, .at(section: 1)),
    "show": .show(all: false, ascii: false),
    "show all": .show(all: true, ascii: false),
    "show ascii": .show(all: false, ascii: true),
    "why A": .why(.id("A")),
    "why content": .whyContent,
    "why invalidated": .whyInvalidated,
    "diff none": .diff([], asSwift: false),
    "diff swift none": .diff([], asSwift: true),
    "fuzz": .fuzz(steps: 200, seed: 1),
    "fuzz seed 4": .fuzz(steps: 200, seed: 4),
    "fuzz 9 seed 4": .fuzz(steps: 9, seed: 4),
  ]

  private static let expectations: [String: Reports.Expectation] = [
    "frame A 1 2 3 4": .frame(kind: nil, .id("A"), rect),
    "frame header 1 1,2 3x4": .frame(kind: .header, .at(section: 1), rect),
    "visible none": .visible([]),
    "selected A": .selected([.id("A")]),
    "showing A": .showing([.id("A")]),
    "content 3x4": .content(rect.size),
    "bounds 3x4": .bounds(rect.size),
    "offset 1 2": .offset(rect.origin),
    "items A": .items([NamedSection(items: [NewItem(id: "A")])]),
    "setting a on": .setting("a", .flag(true)),
    "layout flow": .layout("flow"),
    "consistent": .consistent,
  ]

  private static let shellActions: [String: Action] = [
    "data load a.csv": .loadData("a.csv"),
    "layout load a b": .loadLayout(["a", "b"], className: nil),
    "layout load a class Mine": .loadLayout(["a"], className: "Mine"),
    "layout reload": .reloadLayout,
    "layout new a": .newLayout("a"),
    "layout source list": .printLayout(.list),
    "fix": .fix,
    "trace": .trace(nil),
    "trace full": .trace(.full),
    "live on": .live(true),
    "expect diagnostic none": .expectDiagnostic(nil),
    "expect diagnostic limit": .expectDiagnostic("limit"),
    "expect calls prepare 2": .expectCalls("prepare", 2),
    "source a": .source("a"),
    "export a.svg": .export("a.svg"),
    "learn": .learn(nil),
    "learn 3": .learn("3"),
    "hint": .lesson(.hint),
    "help": .help(nil),
    "device": .help("devices"),
    "quit": .quit,
  ]

  @Test(arguments: edits)
  func aPlainVerbEditsBothSides(text: String, edit: Edit) throws {
    #expect(try Parse.actions(text) == [.session(.edit(.both, edit))])
  }

  @Test(arguments: viewportCommands)
  func theViewportCommands(text: String, command: ViewportCommand) throws {
    #expect(try Parse.actions(text) == [.session(.viewport(command))])
  }

  @Test(arguments: otherChanges)
  func theOtherChanges(text: String, command: Command) throws {
    #expect(try Parse.actions(text) == [.session(command)])
  }

  @Test(arguments: looks)
  func theQuestions(text: String, look: Look) throws {
    #expect(try Parse.actions(text) == [.session(.look(look))])
  }

  @Test(arguments: expectations)
  func theExpectations(text: String, expectation: Reports.Expectation) throws {
    #expect(try Parse.actions("expect " + text) == [.session(.look(.expect(expectation)))])
  }

  @Test(arguments: shellActions)
  func whatTheShellDoesItself(text: String, action: Action) throws {
    #expect(try Parse.actions(text) == [action])
  }

  @Test func aNewSectionTakesANameAndACount() throws {
    var section = NewItem(id: "veg")
    section.itemCount = 3
    let edit = Edit.insert(.at(section: 1), section)
    #expect(try Parse.actions("insert section 1 veg items 3") == [.session(.edit(.both, edit))])
  }

  @Test(arguments: ["apply a*", "apply \"a\"*"])
  func aStarMarksNewContent(text: String) throws {
    var item = NewItem(id: "a")
    item.isChanged = true
    #expect(try Parse.actions(text) == [.session(.apply([NamedSection(items: [item])]))])
  }

  @Test func onlyExpectIsAnExpectation() {
    let statements = Parse.statements("expect consistent; expect calls a 1; expect; state")
    #expect(statements.map(\.isExpectation) == [true, true, false, false])
  }

  @Test(arguments: CommandTable.all.map(\.name))
  func everyExampleParsesAndUsesItsCommand(name: String) throws {
    let example = try #require(CommandTable.spec(named: name)).example
    let statements = Parse.statements(example)
    #expect(statements.compactMap(\.mistake).isEmpty)
    #expect(statements.flatMap(\.lines).contains { $0.split(separator: " ")[0] == name })
  }
}
