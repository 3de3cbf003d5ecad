/** The place where the data lies, as opposed to what it says. */
export interface Disk {
  /** Makes what was just deleted unreadable, and gives its space back. */
  erase(): Promise<void>;
  /** Whether what is left should be kept for the moves of tables that are already playing. */
  isLow(): Promise<boolean>;
}
