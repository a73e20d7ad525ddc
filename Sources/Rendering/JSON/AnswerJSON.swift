import BatchUpdates
import CollectionKit
import Reports

extension Answer {
  var json: JSON {
    switch self {
    case .attributes(let elements, _): return JSON(["attributes": .list(elements.map(\.json))])
    case .state(let state): return state.json
    case .items(let model, let view):
      return JSON([
        "sections": .list(model.ids.map(JSON.init)), "names": .list(model.names.map { $0.map(JSON.text) ?? .null }),
        "view": view.map { .list($0.ids.map(JSON.init)) },
      ])
    case .cells(let cells, _, let pool, let made):
      return JSON(["cells": .list(cells.map(\.json)), "pool": JSON(pool), "made": JSON(made)])
    case .stats(let tallies):
      return JSON([
        "last": .object(tallies.map { ($0.name, JSON($0.last)) }),
        "total": .object(tallies.map { ($0.name, JSON($0.total)) }),
      ])
    case .settings(let settings): return JSON(["settings": .object(settings.map { ($0.name, .text($0.value)) })])
    case .layouts(let current):
      return JSON(["layouts": JSON(TeachingLayout.allCases.map(\.rawValue)), "current": .text(current)])
    case .source(let text): return JSON(["source": .text(text)])
    case .derivation(let title, let derivation):
      let steps: [JSON] = derivation.steps.map {
        JSON(["text": .text($0.text), "evidence": $0.evidence.map { .text($0.rawValue) }])
      }
      return JSON(["title": .text(title), "frame": derivation.frame.map(JSON.init), "steps": .list(steps)])
    case .batches(let batches, let swift):
      return JSON(["batches": .list(batches.map(JSON.init)), "swift": swift.map(JSON.text)])
    case .explanation(let explanation):
      return JSON([
        "code": .text(explanation.code.rawValue), "message": .text(explanation.message),
        "happened": JSON(explanation.happened),
        "causes": JSON(explanation.causes), "invented": JSON(explanation.invented),
        "script": explanation.script.map(JSON.init),
      ])
    case .audit(let summary, let script): return JSON(["summary": .text(summary), "script": script.map(JSON.init)])
    case .picture, .passages, .vocabulary:
      return JSON(["text": .text(AnswerText(style: Style()).lines(for: self).map(\.plainText).joined(separator: "\n"))])
    }
  }
}

extension ViewState {
  fileprivate var json: JSON {
    let own: JSON = JSON([
      "bounds": JSON(bounds), "contentSize": JSON(contentSize), "counts": JSON(counts),
      "modelCounts": JSON(modelCounts),
      "layout": .text(layout), "device": .text(device), "landscape": .flag(isLandscape), "scale": JSON(scale),
      "ios": .text(version),
      "safeAreaInsets": JSON(safeArea), "adjustedContentInset": JSON(adjustedInset), "visible": status.visible.json,
      "selected": status.selected.json,
    ])
    guard case .object(let pairs) = own else { return own }
    return .object(pairs + status.readings.map { ($0.name, JSON($0.value)) })
  }
}

extension CellRecord {
  fileprivate var json: JSON {
    JSON([
      "cell": JSON(number), "path": JSON(path), "id": .text(id), "reused": JSON(timesReused),
      "text": text.map(JSON.text),
      "stale": staleness.map(JSON.text),
    ])
  }
}
