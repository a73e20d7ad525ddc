#ifndef CHILDREN_H
#define CHILDREN_H

/// Kills every child's process group. It is safe inside a signal handler.
void cvsh_end_children(void);

#endif
