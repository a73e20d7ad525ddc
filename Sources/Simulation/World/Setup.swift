import CollectionKit
import Reports

/// The layout and the settings in force, as the commands that would make them again.
@MainActor
struct Setup {
  private(set) var layout: LayoutChoice = .builtIn(.flow)
  /// The stored properties of a loaded layout.
  private(set) var loadedSettings: [LayoutSetting] = []
  private(set) var layoutCommands: [Command] = []
  private(set) var viewCommands: [Command] = []

  mutating func install(_ choice: LayoutChoice, settings: [LayoutSetting]) {
    (layout, loadedSettings, layoutCommands) = (choice, settings, [])
  }

  mutating func note(_ name: String, _ value: SettingValue, section: Int?, isLayouts: Bool) {
    let isReplaced: (Command) -> Bool = { if case .set(name, _, section) = $0 { true } else { false } }
    if isLayouts {
      layoutCommands = layoutCommands.filter { !isReplaced($0) } + [.set(name, value, section: section)]
    } else {
      viewCommands = viewCommands.filter { !isReplaced($0) } + [.set(name, value, section: section)]
    }
  }

  /// Takes on another layout's settings, for the next layout that keeps its place.
  mutating func carry(_ commands: [Command]) { layoutCommands = commands }

  /// A device brings its own scale and safe area.
  mutating func forgetDeviceOverrides() {
    viewCommands.removeAll {
      if case .set(let name, _, _) = $0 { ["scale", "safeAreaInsets"].contains(name) } else { false }
    }
  }
}
