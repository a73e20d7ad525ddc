import CollectionKit
import Testing

@MainActor
struct LayoutSettingTests {
  enum Shape: CaseIterable, Settable {
    case round, squareCut
  }

  final class Owner {
    var count = 2
    var ratio: Float = 1
    var isOn = false
    var shape = Shape.round
    var size: CGSize? = nil
    var insets = UIEdgeInsets.zero
  }

  let owner = Owner()

  private func setting(_ name: String) throws -> LayoutSetting {
    let settings = [
      LayoutSetting("count", owner, \.count, in: 1...9), LayoutSetting("ratio", owner, \.ratio),
      LayoutSetting("isOn", owner, \.isOn), LayoutSetting("shape", owner, \.shape),
      LayoutSetting("size", owner, \.size, in: 0...100),
      LayoutSetting("insets", owner, \.insets, in: 0...100),
    ]
    return try #require(settings.first { $0.name == name })
  }

  @Test(arguments: [
    ("count", SettingValue.number(9), "9"), ("ratio", .number(0.5), "0.5"),
    ("isOn", .flag(true), "on"), ("shape", .word("SQUARECUT"), "squareCut"),
    ("size", .size(CGSize(width: 1, height: 2)), "1x2"), ("size", .word("None"), "none"),
    ("insets", .number(4), "4 4 4 4"),
  ])
  func aSuitableValueIsStored(name: String, value: SettingValue, spelled: String) throws {
    let setting = try setting(name)
    #expect(setting.write(value))
    #expect(setting.read().spelled == spelled)
  }

  @Test(arguments: [
    ("count", SettingValue.number(2.5)), ("count", .number(10)), ("count", .flag(true)),
    ("ratio", .word("half")), ("isOn", .number(1)), ("shape", .word("oval")),
    ("size", .number(3)), ("size", .size(CGSize(width: 1, height: 101))), ("insets", .flag(false)),
    ("insets", .insets(UIEdgeInsets(top: 0, left: 0, bottom: 0, right: -1))),
  ])
  func anotherIsRefusedAndChangesNothing(name: String, value: SettingValue) throws {
    let setting = try setting(name)
    let before = setting.read()
    #expect(!setting.write(value))
    #expect(setting.read() == before)
  }

  @Test(arguments: [
    ("count", "a whole number from 1 to 9", []), ("isOn", "on or off", ["on", "off"]),
    ("shape", "one of round, squareCut", ["round", "squareCut"]),
    ("size", "none, or a size (WxH) from 0 to 100", ["none"]),
  ])
  func aSettingSaysWhatItTakes(name: String, expected: String, choices: [String]) throws {
    #expect(try setting(name).expected == expected)
    #expect(try setting(name).choices == choices)
  }

  @Test func aPropertyOfAnyTypeIsASettingOnlyIfItCanBeSpelled() throws {
    #expect(LayoutSetting.ifSettable("list", get: { [1] }, set: { _ in }) == nil)

    let count = LayoutSetting.ifSettable("count", get: { owner.count }, set: { owner.count = $0 })
    #expect(count?.write(.number(40)) == true)
    #expect(owner.count == 40)
  }
}
