"""Rebuilds the reader from nlu/data. Only this package needs torch and onnx."""
