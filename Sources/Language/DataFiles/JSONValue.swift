import Foundation
import Reports

/// JSON of any shape, as a data file holds it.
indirect enum JSONValue {
  case null
  case flag(Bool)
  case number(Double)
  case text(String)
  case list([JSONValue])
  case object([String: JSONValue])

  /// Reads JSON5, or one value on each line as a list of them.
  init(parsing text: String) throws {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    func decode(_ text: some StringProtocol) throws -> JSONValue {
      try decoder.decode(JSONValue.self, from: Data(text.utf8))
    }

    do {
      self = try decode(text)
    } catch {
      let lines = text.split(separator: "\n").filter { !$0.allSatisfy(\.isWhitespace) }
      guard let values = try? lines.map({ try decode($0) }) else {
        throw Diagnostic.error(.badData, "this is not valid JSON: \(Self.reason(for: error))")
      }
      self = .list(values)
    }
  }

  var isList: Bool {
    if case .list = self { true } else { false }
  }

  /// The parser's own words, which give the line and the column.
  private static func reason(for error: any Error) -> String {
    guard case DecodingError.dataCorrupted(let context) = error else {
      return "a value cannot be read"
    }
    let details = (context.underlyingError as? NSError)?.userInfo
    return details?[NSDebugDescriptionErrorKey] as? String ?? context.debugDescription
  }
}

extension JSONValue: Decodable {
  /// No item lies deeper than this, so anything deeper is read as null, however far it goes.
  private static let depthLimit: Int = 6

  init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() || decoder.codingPath.count > Self.depthLimit {
      self = .null
    } else if let text = try? container.decode(String.self) {
      self = .text(text)
    } else if let number = try? container.decode(Double.self) {
      self = .number(number)
    } else if let object = try? container.decode([String: JSONValue].self) {
      self = .object(object)
    } else if let flag = try? container.decode(Bool.self) {
      self = .flag(flag)
    } else {
      self = .list(try container.decode([JSONValue].self))
    }
  }
}
