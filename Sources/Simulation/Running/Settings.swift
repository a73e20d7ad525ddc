import BatchUpdates
import CollectionKit
import Reports

/// Everything that `set` can reach: the layout's properties, the view's, and the delegate's answers for a section.
@MainActor
struct Settings {
  let world: World
  let layout: UICollectionViewLayout

  init(world: World, layout: UICollectionViewLayout? = nil) {
    self.world = world
    self.layout = layout ?? world.layout
  }

  private var view: UICollectionView { world.view }

  var records: [SettingRecord] {
    [(world.setup.layout.name, layoutSettings), ("view", viewSettings)].flatMap { owner, settings in
      settings.map { SettingRecord(owner: owner, name: $0.name, value: $0.read().spelled, choices: $0.choices) }
    }
  }

  func setting(named name: String) throws -> (setting: LayoutSetting, isLayouts: Bool) {
    if let setting = layoutSettings.first(named: name) { return (setting, true) }
    if let setting = viewSettings.first(named: name) { return (setting, false) }
    var error: Diagnostic = .unknown(
      .unknownSetting, "\(world.setup.layout.name) and the view have no setting", name, among: records.map(\.name))
    if error.suggestion == nil { error.why = ["`set` alone lists the settings that apply."] }
    throw error
  }

  func set(_ name: String, to value: SettingValue, section: Int?) throws {
    let (setting, isLayouts): (LayoutSetting, Bool) =
      try section.map { (try sectionSetting(named: name, $0), false) } ?? setting(named: name)
    var isAccepted: Bool = false
    view.invalidator.blaming("\(setting.name) changed") { isAccepted = setting.write(value) }
    guard isAccepted else {
      var error: Diagnostic = .error(.badValue, "\(setting.name) takes \(setting.expected)", subject: value.exact)
      error.suggestion = value.spelled.nearest(among: setting.choices)
      throw error
    }
    world.setup.note(setting.name, value, section: section, isLayouts: isLayouts)
  }

  /// A subclass's own come first, and hide inherited ones of the same name.
  private var layoutSettings: [LayoutSetting] {
    let loaded: [LayoutSetting] = world.setup.loadedSettings.map { setting in
      LayoutSetting(setting.name, expected: setting.expected, choices: setting.choices, read: setting.read) {
        [layout] in
        guard setting.write($0) else { return false }
        layout.invalidateLayout()
        return true
      }
    }
    let own: [LayoutSetting] = ((layout as? any ConfigurableLayout)?.settings ?? []) + loaded
    let inherited: [LayoutSetting] =
      (layout as? UICollectionViewFlowLayout)?.flowSettings
      ?? (layout as? UICollectionViewCompositionalLayout)?.compositionalSettings ?? []
    var seen: Set<String> = []
    return (own + inherited).filter { seen.insert($0.name).inserted }
  }

  private var viewSettings: [LayoutSetting] {
    [
      LayoutSetting("contentInset", view, \.contentInset),
      LayoutSetting("contentInsetAdjustmentBehavior", view, \.contentInsetAdjustmentBehavior),
      LayoutSetting(
        "safeAreaInsets", in: 0...1e9, get: { view.safeAreaInsets },
        set: {
          (world.screen.safeAreaOverride, view.safeAreaInsets) = ($0, $0)
        }),
      LayoutSetting("layoutMargins", in: 0...1e9, get: { view.ownMargins }, set: { view.layoutMargins = $0 }),
      LayoutSetting("isPagingEnabled", view, \.isPagingEnabled),
      LayoutSetting(
        "decelerationRate", get: { view.decelerationRate == .fast ? Deceleration.fast : .normal },
        set: {
          view.decelerationRate = $0 == .fast ? .fast : .normal
        }),
      LayoutSetting("allowsMultipleSelection", view, \.allowsMultipleSelection),
      LayoutSetting("layoutDirection", get: { Direction(world.device.layoutDirection) }, set: changeDirection),
      LayoutSetting(
        "fontSize", in: 1...1000, get: { world.device.fontSize },
        set: {
          world.device.fontSize = $0
          layout.invalidateLayout()
          view.stage.remeasure()
        }),
      LayoutSetting(
        "scale", in: 1...4, get: { world.device.scale },
        set: {
          world.device.scale = $0
          layout.invalidateLayout()
        }),
      LayoutSetting("ios", get: { view.systemVersion }, set: { view.systemVersion = $0 }),
      LayoutSetting("timeout", in: 0.1...86400, get: { world.timeLimit }, set: { world.timeLimit = $0 }),
    ]
  }

  private func changeDirection(to direction: Direction) {
    let wasReversed: Bool = view.viewport.isReversed
    world.device.layoutDirection = direction == .rightToLeft ? .rightToLeft : .leftToRight
    layout.invalidateLayout()
    guard wasReversed != view.viewport.isReversed else { return }
    view.contentOffset.x = view.scrollRange.start.x + view.scrollRange.end.x - view.contentOffset.x
  }

  private func sectionSetting(named name: String, _ section: Int) throws -> LayoutSetting {
    func setting<Value: Settable>(
      _ name: String, _ property: WritableKeyPath<SectionMetrics, Value?>, in range: ClosedRange<CGFloat>? = nil
    ) -> LayoutSetting {
      LayoutSetting(
        name, in: range, get: { world.store.sectionMetrics[section]?[keyPath: property] },
        set: {
          world.store.sectionMetrics[section, default: SectionMetrics()][keyPath: property] = $0
          layout.invalidateLayout()
        })
    }
    let settings: [LayoutSetting] = [
      setting("sectionInset", \.sectionInset), setting("minimumLineSpacing", \.minimumLineSpacing),
      setting("minimumInteritemSpacing", \.minimumInteritemSpacing),
      setting("headerReferenceSize", \.headerReferenceSize, in: 0...1e9),
      setting("footerReferenceSize", \.footerReferenceSize, in: 0...1e9),
    ]
    try world.model.require(ItemPath(section: section))
    if let setting = settings.first(named: name) { return setting }
    var error: Diagnostic = .unknown(
      .unknownSetting, "the flow delegate has no answer for", name, among: settings.map(\.name))
    error.why = ["For a section it can answer \(settings.map(\.name).joined(separator: ", ")). `size` sizes items."]
    throw error
  }
}

extension [LayoutSetting] {
  @MainActor
  fileprivate func first(named name: String) -> LayoutSetting? {
    first { $0.name == name } ?? first { $0.name.lowercased() == name.lowercased() }
  }
}

private enum Deceleration: CaseIterable, Settable {
  case normal, fast
}

private enum Direction: CaseIterable, Settable {
  case leftToRight, rightToLeft

  init(_ direction: UIUserInterfaceLayoutDirection) { self = direction == .rightToLeft ? .rightToLeft : .leftToRight }

  init?(settingValue: SettingValue) {
    switch settingValue.spelled.lowercased() {
    case "lefttoright", "ltr": self = .leftToRight
    case "righttoleft", "rtl": self = .rightToLeft
    default: return nil
    }
  }
}

extension SystemVersion: Settable {
  package static var expectation: String { "a version from 6 to 99, such as 12, 15, 16.5 or 18" }
  package static var choices: [String] { ["12", "15", "16.5", "18"] }
  package var settingValue: SettingValue { .word(description) }

  package init?(settingValue: SettingValue) {
    guard let version = SystemVersion(settingValue.exact), version.major >= 6 else { return nil }
    self = version
  }
}
