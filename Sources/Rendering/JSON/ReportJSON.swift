import BatchUpdates
import CollectionKit
import Reports

extension Report {
  package func json(command: String, line: Int, includingCalls: Bool) -> JSON {
    let allPrinted: String = (calls.compactMap(\.printed) + [printed ?? ""]).joined()
    return JSON([
      "command": .text(command), "line": JSON(line), "ok": .flag(isOK),
      "calls": .list(includingCalls ? calls.map(\.json) : []),
      "diagnostics": .list(diagnostics.map(\.json)), "result": answer?.json ?? .object([]),
      "notes": (preface + notes).isEmpty ? nil : JSON(preface + notes),
      "printed": allPrinted.isEmpty ? nil : .text(allPrinted),
      "updates": updates.isEmpty ? nil : .list(updates.map(\.json)),
      "animation": updates.isEmpty ? nil : .list(motions.map(\.json)), "cells": cells?.json, "status": status?.json,
    ])
  }
}

extension Call {
  fileprivate var json: JSON {
    JSON([
      "to": .text(method.receiver.rawValue), "method": .text(spelling), "count": JSON(count),
      "arguments": .list(arguments.map(\.json)),
      "result": result?.json ?? .null, "depth": JSON(depth), "cause": cause.map { .text($0.description) },
      "printed": printed.map(JSON.text),
    ])
  }
}

extension TraceValue {
  fileprivate var json: JSON {
    switch self {
    case .flag(let flag): .flag(flag)
    case .number(let number): JSON(number)
    case .point(let point): JSON(point)
    case .size(let size): JSON(size)
    case .rect(let rect): JSON(rect)
    case .path(let path): JSON(path)
    case .text(let text): .text(text)
    }
  }
}

extension Diagnostic {
  fileprivate var json: JSON {
    let lines: [JSON] = marks.map { JSON(["line": JSON($0.line), "text": .text($0.text), "note": .text($0.note)]) }
    let reasons: [String] = marks.filter { !$0.note.isEmpty }.map { "Line \($0.line), `\($0.text)`: \($0.note)." } + why
    return JSON([
      "severity": .text(severity.rawValue), "code": .text(code.rawValue),
      "message": .text(message + (suggestion.map { "; did you mean \($0.quotedIfOdd)?" } ?? "")),
      "why": reasons.isEmpty ? nil : .text(reasons.joined(separator: "\n")), "fix": fix.map(JSON.init),
      "advice": advice.map(JSON.text),
      "lines": lines.isEmpty ? nil : .list(lines), "column": place.map { JSON($0.columns.lowerBound + 1) },
      "suggestion": suggestion.map(JSON.text), "script": script.map(JSON.init),
    ])
  }
}

extension Element {
  var json: JSON {
    JSON([
      "kind": .text(key.kindName), "path": JSON(key.path), "id": id.map(JSON.text), "frame": JSON(frame),
      "zIndex": JSON(zIndex),
      "alpha": JSON(alpha), "isHidden": isHidden ? .flag(true) : nil, "size": size.map(JSON.init),
      "transform": transform.map(JSON.init),
      "text": text.map(JSON.text), "truncated": isTruncated ? .flag(true) : nil,
      "selected": isSelected ? .flag(true) : nil,
    ])
  }
}

extension UpdateSummary {
  fileprivate var json: JSON {
    let map: [JSON] = runs.map {
      JSON(["from": $0.from.map(JSON.init) ?? .null, "to": $0.to.map(JSON.init) ?? .null, "count": JSON($0.count)])
    }
    return JSON(["items": JSON(items), "map": .list(map), "complete": .flag(isComplete && items.count == itemCount)])
  }
}

extension MotionRecord {
  fileprivate var json: JSON { JSON(["initial": initial?.json ?? .null, "final": final?.json ?? .null]) }
}

extension CellChanges {
  fileprivate var json: JSON {
    JSON([
      "appeared": appeared.paths.json, "left": left.paths.json, "moved": moved.paths.json, "reused": JSON(reusedCount),
    ])
  }
}

extension ViewStatus {
  fileprivate var json: JSON {
    JSON(["offset": JSON(offset), "contentSize": JSON(contentSize), "visible": visible.json])
  }
}

extension [Reference] {
  var json: JSON { JSON(map { [$0].listed() }) }
}
