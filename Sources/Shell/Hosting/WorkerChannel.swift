import Foundation
import Platform
import Reports
import Simulation

enum WorkerOrder: Codable {
  case restore(Journal)
  case run(Request)
}

enum WorkerReply: Codable {
  case progress(Services.Progress)
  case report(Report)
}

/// What the shell and its worker agree on. Messages are JSON, one on each line, on descriptors of their own, so that
/// nothing which a layout prints or reads can get among them.
enum WorkerChannel {
  static let argument: String = "--worker"
  static let orders: Descriptor = Descriptor(3)
  static let replies: Descriptor = Descriptor(4)
  static let lifeline: Descriptor = Descriptor(5)

  /// Starts a line on the worker's standard output that says which call the text after it belongs to.
  static let marker: UInt8 = 0x1E
  /// In place of a call's number: the call is in no trace, or is part of a silent replay.
  static let untraced: Int = -1
  static let silent: Int = -2

  static func encode(_ message: some Encodable) throws -> Data {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try encoder.encode(message) + [10]
  }

  static func decode<Message: Decodable>(_ type: Message.Type, from line: [UInt8]) throws -> Message {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try decoder.decode(type, from: Data(line))
  }
}
