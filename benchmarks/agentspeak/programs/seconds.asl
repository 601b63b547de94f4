seconds(2).  // The runner replaces this file, in its copy of the folder.
