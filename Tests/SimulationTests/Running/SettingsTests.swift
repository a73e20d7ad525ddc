import CollectionKit
import TestSupport
import Testing

@MainActor
struct SettingsTests {
  @Test(arguments: [
    ("itemSize", "80x40"), ("estimatedItemSize", "30x30"), ("minimumLineSpacing", "2.5"),
    ("sectionInset", "1 2 3 4"), ("sectionInsetReference", "fromSafeArea"),
    ("sectionHeadersPinToVisibleBounds", "on"), ("scrollDirection", "horizontal"),
    ("contentInset", "5 6 7 8"), ("contentInsetAdjustmentBehavior", "never"),
    ("safeAreaInsets", "9 0 9 0"), ("layoutMargins", "0 20 0 20"), ("isPagingEnabled", "on"),
    ("decelerationRate", "fast"), ("allowsMultipleSelection", "on"),
    ("layoutDirection", "rightToLeft"), ("fontSize", "23"), ("scale", "3"), ("ios", "16.5"),
    ("timeout", "2"),
  ])
  func aSettingReadsBackAsItWasSet(name: String, value: String) {
    let desk = Desk("data 3")
    #expect(desk.setting(name) != value)
    #expect(desk.run("set \(name) \(value)").codes == [])
    #expect(desk.setting(name) == value)
  }

  @Test(arguments: [
    ("set ITEMSIZE 80x40", "itemSize", "80x40"), ("set contentInset 4", "contentInset", "4 4 4 4"),
    ("set layoutDirection rtl", "layoutDirection", "rightToLeft"),
    ("set scrollDirection HORIZONTAL", "scrollDirection", "horizontal"),
  ])
  func otherSpellingsServe(command: String, name: String, value: String) {
    #expect(Desk(command).setting(name) == value)
  }

  @Test(arguments: [
    ("set itemSise 1x1", "unknown-setting", "itemSize"),
    ("set sectionInst 4 section 0", "unknown-setting", "sectionInset"),
    ("set scrollDirection horizontl", "bad-value", "horizontal"),
  ])
  func aSlipGetsASuggestion(command: String, code: String, suggestion: String) {
    let report = Desk("data 3").run(command)
    #expect(report.codes == [code])
    #expect(report.diagnostics.first?.suggestion == suggestion)
  }

  @Test(arguments: [
    ("set scale 5", "scale takes a number from 1 to 4"),
    ("set itemSize 5", "itemSize takes a size (WxH)"),
    ("set isPagingEnabled 3x3", "isPagingEnabled takes on or off"),
    ("set ios 5", "ios takes a version from 6 to 99, such as 12, 15, 16.5 or 18"),
  ])
  func aBadValueSaysWhatIsWanted(command: String, message: String) {
    #expect(Desk().run(command).diagnostics.map(\.message) == [message])
  }

  @Test func aSectionsValueLeavesTheOthersAlone() {
    let desk = Desk("data 2 2; set sectionInset 20 5 0 0 section 1")
    #expect(desk.frames("attrs 0.0 1.0") == ["0,0 50x50", "5,70 50x50"])
    #expect(desk.run("set sectionInset 4 section 2").codes == ["bad-path"])
  }

  @Test func rightToLeftStartsAtTheRightEdge() {
    let desk = Desk("data 600; set layoutDirection rtl")
    #expect(desk.frames("attrs 0.0") == ["325,0 50x50"])

    desk.run("set layoutDirection ltr; set scrollDirection horizontal; set layoutDirection rtl")
    #expect(desk.state.bounds.maxX == desk.state.contentSize.width)
  }

  @Test func aLargerFontMakesSelfSizedRowsTaller() throws {
    let desk = Desk(#"data 1; text all "Hello"; layout list"#)
    let before = try #require(desk.elements("attrs 0.0").first).frame.height
    desk.run("set fontSize 40")
    let after = try #require(desk.elements("attrs 0.0").first).frame.height

    // A line is 21 high at 17 points, and 48 at 40.
    #expect(after - before == 27)
  }

  @Test func aNewLayoutStartsAtItsDefaultsAndTheViewKeepsItsOwn() {
    let desk = Desk("set itemSize 80x80; set contentInset 4; layout waterfall; layout flow")
    #expect(desk.setting("itemSize") == "50x50")
    #expect(desk.setting("contentInset") == "4 4 4 4")
  }
}
