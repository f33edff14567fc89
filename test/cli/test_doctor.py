from support import uav_caption


def doctor(*arguments, **environment):
    result = uav_caption("doctor", *arguments, **environment)
    assert "Traceback" not in result.stderr
    lines = result.stdout.splitlines()
    return result.returncode, {line[7:22].strip(): (line[:7].strip(), line[22:]) for line in lines}


def test_a_healthy_machine_really_runs_the_model(describer):
    code, checks = doctor()
    assert code == 0
    assert checks["Bundle"][1].startswith(describer.model_name)
    assert checks["Model"][1].startswith(f'runs on {describer.provider}: "The view moved right')


def test_each_fault_gets_its_cure_and_the_other_checks_go_on(tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open')")
    (tmp_path / "onnxruntime.py").write_text("__version__ = '1.16.3'")
    (tmp_path / "rclpy.py").write_text("raise ImportError('built for another Python')")
    code, checks = doctor(PYTHONPATH=str(tmp_path))
    assert code == 1
    assert checks["NumPy"][0] == "ok"
    for name, cause, cure in [
        ("OpenCV", "libGL.so.1", "pip install"),
        ("ONNX Runtime", "1.16.3 is too old", "1.23"),
        ("ROS 2", "built for another Python", "setup.bash"),
    ]:
        verdict, finding = checks[name]
        assert verdict == "FAILED" and cause in finding and cure in finding


def test_a_missing_bundle_is_named(tmp_path):
    code, checks = doctor("--model", tmp_path / "absent")
    assert (code, checks["Bundle"][0]) == (1, "FAILED")
    assert str(tmp_path / "absent") in checks["Bundle"][1]
