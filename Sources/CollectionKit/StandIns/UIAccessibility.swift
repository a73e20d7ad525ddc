/// Every assistive setting is off.
public enum UIAccessibility {
  public static let isVoiceOverRunning: Bool = false
  public static let isReduceMotionEnabled: Bool = false
}
