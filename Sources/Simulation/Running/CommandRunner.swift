import BatchUpdates
import CollectionKit
import Layouts
import Reports

/// Hands each kind of change to the runner that knows it.
@MainActor
struct CommandRunner {
  let world: World

  private var view: UICollectionView { world.view }

  func runAndLayOut(_ command: Command) throws {
    if case .sequence(let commands) = command {
      for command in commands where !world.effects.hasFailed { try runAndLayOut(command) }
      return
    }
    try run(command)
    if !world.effects.hasFailed { view.layoutIfNeeded() }
    if case .viewport(let move) = command { try ViewportRunner(world: world).correctAim(of: move) }
  }

  private func run(_ command: Command) throws {
    switch command {
    case .data(.counts(let counts)): replaceModel(with: try Model(counts: counts))
    case .data(.named(let sections)), .data(.loaded(let sections, _)): replaceModel(with: try Model(sections: sections))
    case .reloadData: replaceModel(with: world.model)
    case .count(let section):
      let count: Int = view.numberOfItems(inSection: section)
      if !world.effects.hasFailed {
        world.effects.notes.append("The view has \(count.counting("item")) in section \(section).")
      }
    case .edit(let audience, let edit): try UpdateRunner(world: world).run(edit, for: audience)
    case .batch(let steps, let animated): try UpdateRunner(world: world).run(batch: steps, animated: animated)
    case .runloop(let steps): try run(runloop: steps)
    case .apply(let sections): try apply(sections)
    case .viewport(let command): try ViewportRunner(world: world).run(command)
    case .touch(let command): try TouchRunner(world: world).run(command)
    case .layout(let choice, let keepsPlace): try install(choice, keepingPlace: keepsPlace)
    case .set(let name, let value, let section): try Settings(world: world).set(name, to: value, section: section)
    case .invalidate(let invalidation): try invalidate(invalidation)
    case .sequence, .look, .undo, .redo, .reset:
      throw Diagnostic.error(.badBlock, "only commands that change the view or the model can stand in a block")
    }
  }

  private func replaceModel(with model: Model) {
    (world.store.model, world.store.countsAtReload) = (model, model.counts)
    view.reloadData()
  }

  private func run(runloop steps: [BlockLine]) throws {
    for (index, step) in steps.enumerated() where !world.effects.hasFailed {
      let firstBatch: Int = world.effects.batches.count
      try step.locatingErrors { try run(step.command) }
      for batch in firstBatch..<world.effects.batches.count {
        world.effects.batches[batch].place(inRunloopAt: index, line: step.line)
      }
    }
  }

  private func apply(_ sections: [NamedSection]) throws {
    let diff: SnapshotDiff = try SnapshotDiff(from: world.model, to: sections, version: view.systemVersion)
    for batch in diff.batches where !world.effects.hasFailed {
      try UpdateRunner(world: world).run(batch: BlockLine.numbering(batch), animated: true)
    }
    world.effects.answer = .batches(diff.lines, swift: nil)
  }

  private func install(_ choice: LayoutChoice, keepingPlace: Bool) throws {
    let (offset, carried): (CGPoint, [Command]) = (view.contentOffset, keepingPlace ? world.setup.layoutCommands : [])
    let (layout, settings): (UICollectionViewLayout, [LayoutSetting]) = try world.make(choice)
    world.setup.install(choice, settings: settings)
    // Before the layout is attached, so that its first `prepare()` sees them.
    for case .set(let name, let value, _) in carried
    where (try? Settings(world: world, layout: layout).set(name, to: value, section: nil)) == nil {
      world.effects.notes.append("The layout no longer takes `set \(name) \(value.spelled)`.")
    }
    view.isDragging = false
    view.setCollectionViewLayout(layout, animated: true)
    if keepingPlace { view.contentOffset = view.scrollRange.clamped(offset) }
  }

  private func invalidate(_ invalidation: Invalidation) throws {
    let cause: String = "the app called invalidateLayout"
    guard invalidation != .plain else { return view.invalidator.invalidate(cause: cause) }
    let context: UICollectionViewLayoutInvalidationContext = world.layout.makeContext()
    let flow: UICollectionViewFlowLayoutInvalidationContext? = context as? UICollectionViewFlowLayoutInvalidationContext
    if case .items(let references) = invalidation {
      context.invalidateItems(at: try world.store.lastCounted.paths(for: references, checked: true).map(IndexPath.init))
    } else if let flow {
      flow.invalidateFlowLayoutDelegateMetrics = invalidation == .metrics
    } else {
      throw Diagnostic.error(
        .notApplicable, "only a flow layout has that context, and this is \(world.setup.layout.name)")
    }
    view.invalidator.send(context, cause: cause)
  }
}

extension World {
  func make(_ choice: LayoutChoice) throws -> (UICollectionViewLayout, [LayoutSetting]) {
    switch choice {
    case .builtIn(let kind): return (kind.make(), [])
    case .loaded(let library):
      let loaded: LoadedLayout = try services.load(library)
      return (loaded.layout, loaded.settings)
    }
  }
}

extension BlockLine {
  /// Marks an error with this step's line, unless a step inside it has marked it already.
  func locatingErrors(_ body: () throws -> Void) throws {
    do {
      try body()
    } catch var diagnostic as Diagnostic {
      diagnostic.blockLine = diagnostic.blockLine ?? line
      throw diagnostic
    }
  }
}
