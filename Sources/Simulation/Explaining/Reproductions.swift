import BatchUpdates
import CollectionKit
import Reports

/// Scripts for the messages that do not come from a batch's validation.
enum Reproductions {
  /// Nil where only a layout or an app of the user's own could raise the message.
  static func commands(for template: MessageTemplate, _ n: [Int], log: String) -> [Command]? {
    guard n.allSatisfy({ $0 < Limits.items }) else { return nil }
    func data(_ count: Int, inSection section: Int) -> Command {
      .data(.counts(Array(repeating: 0, count: min(section, Limits.sections)) + [count]))
    }
    func emptySections(_ count: Int) -> Command {
      .data(.counts(Array(repeating: 0, count: min(count, Limits.sections + 1))))
    }
    func scroll(_ section: Int, _ item: Int) -> Command {
      .viewport(.scrollToItem(.path(ItemPath(section, item)), nil))
    }
    func flawed(_ flaw: String) -> [Command] {
      [.layout(.builtIn(.waterfall), keepsPlace: false), .set("flaw", .word(flaw), section: nil)]
    }
    let old: [Command] = Command.selecting(SystemVersion(12))

    switch template {
    case .scrollToMissingItem: return [data(n[1], inSection: n[2]), scroll(n[2], n[0])]
    case .scrollToMissingSection:
      return [emptySections(n[1]), scroll(n[0], 0)]
    case .countOfMissingSection:
      return [emptySections(n[1]), .count(section: n[0])]
    case .layoutLoop: return flawed("layout-loop")
    case .scrollToInvalidPath: return old + [data(n[1], inSection: n[0]), scroll(n[0], n[1])]
    case .staleAttributes:
      let reveal: [Command] = n[1] > 5 ? [scroll(n[0], n[1])] : []
      return old + [data(n[1] + 1, inSection: n[0])] + flawed("stale-cache") + reveal + [
        .edit(.both, Edit(.delete(ItemPath(n[0], n[1]))))
      ]
    case .missingAttributes:
      // The item has to be off screen, or the view would have its attributes already.
      let away: [Command] = n[1] < 20 ? [.viewport(.scrollToEnd)] : []
      return old + [data(max(n[1] + 1, n[1] < 20 ? 60 : 0), inSection: n[0])] + flawed("missing-item-attributes") + away
        + [scroll(n[0], n[1])]
    case .duplicateItems:
      return [.apply([NamedSection(items: duplicates(in: log).flatMap { [NewItem(id: $0), NewItem(id: $0)] })])]
    case .duplicateSections:
      return [.apply(duplicates(in: log).flatMap { [NamedSection(name: $0), NamedSection(name: $0)] })]
    case .negativeSize: return [data(1, inSection: 0), .edit(.both, .size(nil, .exact(RelativeSize(-1, 50))))]
    case .zeroItemSize: return [.set("itemSize", .size(.zero), section: nil)]
    case .undefinedFlow:
      let isHorizontal: Bool = LogText(log).find("the item height must") != nil
      let direction: [Command] = isHorizontal ? [.set("scrollDirection", .word("horizontal"), section: nil)] : []
      let size: CGSize = isHorizontal ? CGSize(width: 50, height: 700) : CGSize(width: 400, height: 50)
      return [data(1, inSection: 0)] + direction + [.set("itemSize", .size(size), section: nil)]
    case .indexOutOfRange:
      return [data(80, inSection: 0), .edit(.model, Edit(.delete(ItemPath(0, 79)))), .viewport(.scrollToEnd)]
    case .noRoom:
      return [
        data(1, inSection: 1), .layout(.builtIn(.store), keepsPlace: false), .viewport(.resize(RelativeSize(32, 667))),
      ]
    default: return nil
    }
  }

  /// The ids between `{(` and `)}`, or one made up.
  static func duplicates(in log: String) -> [String] {
    guard let open = log.range(of: "{("), let close = log.range(of: ")}", range: open.upperBound..<log.endIndex) else {
      return ["A"]
    }
    let list: String = log[open.upperBound..<close.lowerBound].replacingOccurrences(of: "\\n", with: "\n")
    let separator: String = list.contains(",\n") ? ",\n" : list.contains("(") ? "\n" : ","
    var seen: Set<String> = []
    let ids: [String] = list.components(separatedBy: separator).map {
      $0.trimmingCharacters(in: .whitespacesAndNewlines)
    }
    .filter { !$0.isEmpty && seen.insert($0).inserted }
    return ids.isEmpty ? ["A"] : Array(ids.prefix(100))
  }
}
