"""ToMi and Hi-ToM stories: files to sentences, sentences to events, events to answers."""
