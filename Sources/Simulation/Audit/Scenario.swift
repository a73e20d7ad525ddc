import Reports

/// Something for `check` to put a layout through, on a scratch copy of the session.
struct Scenario {
  /// Enough to scroll under any built-in layout, and few enough to audit quickly.
  static let standardItemCount: Int = 40

  /// The odd distances leave the offset on no row's edge. The last two pull past the start and let
  /// go.
  static let scrolls: [Command] = [
    .viewport(.scrollBy([137])),
    .viewport(.scrollBy([411])),
    .viewport(.scrollToEnd),
    .viewport(.scrollToStart),
    .viewport(.pull(60)),
    .viewport(.pull(0)),
  ]

  /// The sample data to start from, if the subject takes any.
  var counts: [Int] = [standardItemCount]
  /// Further settings to start from.
  var settings: [Command] = []
  /// The layout is audited after each.
  let commands: [Command]
  /// It would trap a layout whose cache is stale, so it is skipped once that has been found.
  var needsSoundCache: Bool = false
}

extension World {
  /// A session with more items or commands than this is too slow to audit after every step.
  private static let auditLimit: Int = 2000

  func canBeAudited(after journal: Journal) -> Bool {
    subject.items.totalItemCount <= Self.auditLimit && journal.entries.count <= Self.auditLimit
  }

  /// Commands that give a new world this one's device, layout and settings, with sample data.
  func prelude(counts: [Int]) -> [Command] {
    // Old systems throw at faults that the audit can name better, so the version is left out.
    let viewAssignments = setup.viewAssignments.filter { $0.name != ViewSettings.systemVersionName }

    var commands = display.commands
    commands += subject.commandsForSampleData(counts: counts)
    commands += viewAssignments.map(\.command)
    if let layout = setup.layout { commands.append(.layout(layout, keepsPlace: false)) }
    commands += setup.layoutAssignments.map(\.command)
    commands.append(.viewport(.scrollToStart))
    return commands
  }
}
