import BatchUpdates
import CollectionKit
import Reports

/// `check`: takes scratch copies of the session through scrolls, resizes and updates, and audits each step.
@MainActor
final class LayoutCheck {
  private let original: World
  private let journal: Journal
  private var findings: [Diagnostic] = []
  private var stepCount: Int = 0
  /// Scrolls that recomputed everything to no effect, the script of the first, and whether any scroll was otherwise.
  private var idleScrolls: (count: Int, script: [Command]) = (0, [])
  private var hasUsefulScroll: Bool = false

  init(original: World, journal: Journal) {
    self.original = original
    self.journal = journal
  }

  func run() -> Report {
    let prelude: [Command] = original.prelude(counts: [40])
    let scrolls: [Command] = [.scrollBy([137]), .scrollBy([411]), .scrollToEnd, .scrollToStart, .pull(60), .pull(0)]
      .map(Command.viewport)
    let size: CGSize = original.view.bounds.size
    let wider: RelativeSize = RelativeSize(Double(size.width) + 120, Double(size.height) + 60)

    play(prelude, then: scrolls)
    play(prelude, then: [.viewport(.resize(wider)), .viewport(.rotate), .viewport(.scrollToEnd)])
    // A tall item just before a flat last one shows a content size that is taken from the last item.
    let uneven: [Command] = [(25, RelativeSize(60, 300)), (26, RelativeSize(160, 20))].map {
      .edit(.both, .size([.path(ItemPath(0, $0))], .exact($1)))
    }
    play(prelude, then: [.data(.counts([27]))] + uneven + [.viewport(.scrollToEnd)])
    // An update would trap a layout whose cache is stale, and that has been said already.
    if !findings.contains(where: { [.staleCache, .duplicateAttributes].contains($0.code) }) {
      let updates: [Update] = [
        .insert(ItemPath(0, 1)), .delete(ItemPath(0, 3)), .move(ItemPath(0, 0), to: ItemPath(0, 5)),
        .delete(ItemPath(0, 39)),
      ]
      play(
        prelude, then: updates.map { .edit(.both, Edit($0)) } + [.viewport(.scrollToItem(.path(ItemPath(0, 38)), nil))])
    }
    let flow: UICollectionViewFlowLayout? = original.layout as? UICollectionViewFlowLayout
    let headers: [Command] =
      flow?.headerReferenceSize == .zero
      ? [.set("headerReferenceSize", .size(CGSize(width: 40, height: 40)), section: nil)] : []
    // A layout that was written for a given number of sections is not at fault for having no others.
    let sections: Int = max(
      original.layout is UICollectionViewCompositionalLayout ? 1 : 2, min(8, original.model.sections.count))
    play(original.prelude(counts: (0..<sections).map { 24 - 2 * $0 }) + headers, then: scrolls)
    if original.isAuditable(journal) { play(journal.commands, then: scrolls) }

    if idleScrolls.count >= 3, !hasUsefulScroll {
      var finding: Diagnostic = Diagnostic.finding(
        .needlessInvalidation,
        "each of \(idleScrolls.count) scrolls invalidated the whole layout, and no attributes changed")
      finding.script = idleScrolls.script.flatMap(\.lines)
      add([finding])
    }
    let verdict: String = findings.isEmpty ? "nothing found" : findings.count.counting("finding")
    return Report(
      diagnostics: findings,
      answer: .audit(summary: "Checked \(original.setup.layout.name) in \(stepCount) states: \(verdict).", script: nil))
  }

  /// Stops at the first step that leaves the layout stale, since every later one would only repeat that.
  private func play(_ prelude: [Command], then steps: [Command]) {
    let trial: Trial = Trial(services: original.services)
    if let failure = trial.run(all: prelude) { return add([failure]) }
    guard audit(trial) else { return }
    for step in steps {
      let before: (offset: CGPoint, answer: [UICollectionViewLayoutAttributes]) = (
        trial.world.view.contentOffset, answer(of: trial)
      )
      if let failure = trial.run(step) { return add([failure]) }
      if case .viewport = step, trial.world.view.contentOffset != before.offset, steps.contains(.viewport(.pull(0))) {
        if trial.scrollRecomputedEverything, answer(of: trial) == before.answer {
          idleScrolls = (idleScrolls.count + 1, idleScrolls.count == 0 ? trial.script : idleScrolls.script)
        } else {
          hasUsefulScroll = true
        }
      }
      guard audit(trial) else { return }
    }
  }

  private func answer(of trial: Trial) -> [UICollectionViewLayoutAttributes] {
    let content: CGRect = CGRect(origin: .zero, size: trial.world.view.contentSize)
    return trial.world.view.inspector.elements(in: content.insetBy(dx: -1000, dy: -1000))
  }

  private func audit(_ trial: Trial) -> Bool {
    stepCount += 1
    let found: [Diagnostic] = trial.audit()
    add(found)
    let spoiling: [DiagnosticCode] = [.staleCache, .ignoresResize, .changedWithoutInvalidation, .duplicateAttributes]
    return !found.contains { spoiling.contains($0.code) }
  }

  private func add(_ found: [Diagnostic]) {
    for finding in found where !findings.contains(where: { $0.code == finding.code }) {
      findings.append(finding)
      original.services.notify(.finding(finding))
    }
  }
}
